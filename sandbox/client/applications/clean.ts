import { parse, serialize } from "./dom";

const DROPPED = "script, style, svg, math, link, meta, base, object, embed, template, noscript";

/** Keeps ordinary markup, and removes scripts, styles, drawings and event handlers. */
export function cleanHTML(html: string): string {
  const fragment = parse(html);
  for (const element of fragment.querySelectorAll("*")) {
    if (element.matches(DROPPED)) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (/^(on|srcdoc$)/.test(name) || /^javascript:/i.test(value.replace(/\s/g, ""))) element.removeAttribute(name);
    }
  }
  return serialize(fragment);
}
