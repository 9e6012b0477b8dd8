import type { Manifest } from "../../common/protocol";

const urlOf = ({ id }: Manifest, path: string): string => new URL(`systems/${id}/${path}`, location.href).href;

let loaded: HTMLStyleElement | undefined;

/** Styles go into the cascade layer `system` unless the manifest says otherwise. They replace those loaded before. */
export async function loadStyles(manifest: Manifest, query = ""): Promise<void> {
  const imports = (manifest.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import "${urlOf(manifest, src)}${query}"${layer ? ` layer(${layer})` : ""};`;
  });
  if (!imports.length) return;
  const style = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  document.head.append(style);
  await new Promise((settle) => (style.onload = style.onerror = settle));
  loaded?.remove();
  loaded = style;
}

/** A module that fails is logged, and the world starts without it. */
export async function loadSystemFiles(manifest: Manifest): Promise<void> {
  const styles = loadStyles(manifest);
  for (const path of manifest.esmodules ?? []) {
    // The query stands for a host that serves a module from another address than its own parts would ask for.
    await import(/* @vite-ignore */ `${urlOf(manifest, path)}?v=${manifest.version}`).catch(console.error);
  }
  await styles;
}
