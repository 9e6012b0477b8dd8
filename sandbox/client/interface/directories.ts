import { getProperty } from "../../common/utils";
import { ask } from "../applications/api/dialog";
import type { Context } from "../applications/api/options";
import { button, type Child, el, field, on, select, signButton } from "../applications/dom";
import { getDragEventData } from "../applications/ux/drag-drop";
import { say } from "../applications/words";
import { CONFIG, CONST, game } from "../core/globals";
import { fromUuid } from "../core/uuid";
import { entryRow, tree } from "./entries";
import { changesOf, deleteButton, droppable, Panel } from "./panel";

type Listed = "Actor" | "Item" | "JournalEntry";

const collectionOf = (name: Listed): (typeof game)["actors" | "items" | "journal"] =>
  ({ Actor: game.actors, Item: game.items, JournalEntry: game.journal })[name];

async function create(documentName: Listed): Promise<void> {
  const types = Object.keys(getProperty(game.system, `documentTypes.${documentName}`) ?? {});
  const labels = Object.fromEntries(types.map((type) => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]));
  const title = say(`create.${documentName}`);
  const answer = await ask(
    title,
    field(say("name"), el("input", { type: "text", name: "name", autofocus: true })),
    types.length > 0 && field(say("type"), select({ name: "type" }, labels)),
  );
  if (!answer) return;
  const created = await CONFIG[documentName].documentClass.create({
    ...answer,
    name: String(answer.name).trim() || title,
  });
  await created?.sheet?.render(true);
}

/** Copies a document into the world from a compendium, or from the actor that carries it. */
export async function importDocument(
  documentName: Listed,
  source: ClientDocument,
): Promise<ClientDocument | undefined> {
  const data = source.pack ? collectionOf(documentName).fromCompendium(source) : source.toObject();
  return CONFIG[documentName].documentClass.create(data);
}

/** Stands in for Foundry's ownership window: each player owns the document, or has what everyone has. */
async function chooseOwners(owned: ClientDocument & { name: string }): Promise<void> {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = game.users.filter(({ isGM }) => !isGM);
  const owns = (id: string): boolean => getProperty(owned, `ownership.${id}`) === OWNER;
  const answer = await ask(
    say("owners", { name: owned.name }),
    ...players.map(({ id, name }) => field(name, el("input", { type: "checkbox", name: id, checked: owns(id) }))),
  );
  if (!answer) return;
  const changed = players.filter(({ id }) => Boolean(answer[id]) !== owns(id));
  const others = getProperty(owned, "ownership.default");
  await owned.update({ ownership: Object.fromEntries(changed.map(({ id }) => [id, answer[id] ? OWNER : others])) });
}

function managedRow(documentName: Listed, entry: ClientDocument & { name: string }): HTMLElement {
  const choose = (): unknown => chooseOwners(entry);
  const owners = signButton("⚇", say("owners", { name: entry.name }), choose, { class: "sign quiet" });
  return on(entryRow(documentName, entry, owners, deleteButton(entry.name, entry)), {
    contextmenu(event) {
      event.preventDefault();
      choose();
    },
  });
}

abstract class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: Context = { classes: ["sidebar-tab", "directory", "own"] };
  abstract readonly documentName: Listed;

  protected override get watched(): string[] {
    return changesOf(this.documentName, "Folder");
  }

  override _renderHTML(): Child[] {
    const { documentName } = this;
    const { isGM } = game.user;
    const visible = [...collectionOf(documentName)].filter((entry) => entry.visible);
    const list = tree(visible, game.folders.contents, (entry) =>
      isGM ? managedRow(documentName, entry) : entryRow(documentName, entry),
    );
    const actions = el(
      "div",
      { class: "header-actions action-buttons" },
      isGM && button(say(`create.${documentName}`), () => create(documentName)),
    );
    return [
      el("header", { class: "directory-header" }, actions),
      visible.length === 0 && el("p", { class: "hint" }, say("empty")),
      droppable(list, (event) => isGM && this.#import(getDragEventData(event))),
      el("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  async #import({ type, uuid }: Context): Promise<void> {
    const dropped = type === this.documentName ? await fromUuid(String(uuid)) : null;
    if (dropped?.pack || dropped?.parent) await importDocument(this.documentName, dropped);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Context = { id: "actors" };
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Context = { id: "items" };
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Context = { id: "journal" };
  readonly documentName = "JournalEntry";
}
