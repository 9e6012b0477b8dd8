import type { PackFolder } from "../../common/protocol";
import { ApplicationV2, instances } from "../applications/api/application";
import type { Context } from "../applications/api/options";
import { button, type Child, el, on } from "../applications/dom";
import { say } from "../applications/words";
import { game } from "../core/globals";
import type { CompendiumCollection } from "../data/compendium";
import { entryRow, folderRow, tree } from "./entries";
import { Panel } from "./panel";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = {
    classes: ["compendium-directory", "own"],
    position: { top: 40, left: 8, width: 280, height: 640 },
    window: { resizable: true },
  };

  constructor(
    readonly pack: CompendiumCollection,
    id: string,
  ) {
    super({ id, window: { title: pack.title } });
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { pack } = this;
    const index = [...(await pack.getIndex())];
    const search = el("input", { type: "search", placeholder: say("search"), "aria-label": say("search") });
    const found = (): HTMLElement => {
      const entries = index.filter(({ name }) => String(name).toLowerCase().includes(search.value.toLowerCase()));
      return tree(entries, [...pack.folders], (entry) => entryRow(pack.documentName, entry));
    };
    return [on(search, { input: () => search.nextElementSibling?.replaceWith(found()) }), found()];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}

function openCompendium(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium(pack, id)).render(true);
}

function packRow(pack: CompendiumCollection): HTMLElement {
  const name = button(pack.title, () => openCompendium(pack), { class: "name" });
  return el("li", { class: "directory-item compendium row", "data-pack": pack.collection }, name);
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "compendium", classes: ["sidebar-tab", "directory", "own"] };

  protected override get watched(): string[] {
    return ["updateCompendium"];
  }

  override _renderHTML(): Child[] {
    const unfiled = new Map(game.packs.filter((pack) => pack.visible).map((pack) => [pack.metadata.name, pack]));
    const take = (name: string): HTMLElement[] => {
      const pack = unfiled.get(name);
      unfiled.delete(name);
      return pack ? [packRow(pack)] : [];
    };
    const branch = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement[] => {
      const rows = [...folders.flatMap(branch), ...packs.flatMap(take)];
      return rows.length > 0 ? [folderRow(name, rows)] : [];
    };
    const filed = (game.system.packFolders ?? []).flatMap(branch);
    return [el("ol", { class: "directory-list plain" }, ...filed, ...[...unfiled.values()].map(packRow))];
  }
}
