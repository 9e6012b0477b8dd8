import { actionCards, holdingsOf, updateHoldings, versionOf } from "../../commands/cards";
import type { Holding } from "../../commands/cards";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { causeOf, same } from "../../rules";
import { notify } from "../../text/notify";
import { hasText, t } from "../../text/translate";
import { cardOfItem } from "../../workshop/items";
import type { Vocabulary } from "../../workshop/vocabulary";
import { differences } from "../../workshop/write";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { worldVocabulary } from "./words";

const ID = "animusz-push";

interface HolderRow {
  holder?: string;
  img?: string | null;
  card: string;
  hints: string[];
}

interface PushContext extends WindowContext {
  rows: (HolderRow & { uuid: string; ticked: boolean })[];
  count: number;
}

/** Where the editor's label for a field is not `Item.<field>`. */
const LABELS: Record<string, string> = {
  img: "Workshop.push.picture",
  skills: "Item.careerSkills",
  gear: "Item.startingGear",
  effects: "Item.whenDeclared",
  marks: "Item.lines.marks",
  armour: "Stat.armour",
  defence: "Stat.defence",
};

/** A card's differences go by the columns of its table, and any other item's by the labels of its editor. */
function differingParts({ original, copy }: Holding, words: Vocabulary): string[] {
  const [from, to] = actionCards([copy, original]).map(cardOfItem);
  const columns = from && to ? differences(from, to, words).map(({ column }) => column) : [];
  if (columns.length) return columns;
  const [old = {}, fresh = {}] = [copy, original].map(versionOf).map(({ system, ...rest }) => ({ ...rest, ...system }));
  return Object.entries(fresh)
    .filter(([field, value]) => !same(value, Reflect.get(old, field)))
    .map(([field]) => LABELS[field] ?? `Item.${field}`)
    .map((key) => t(hasText(key) ? key : "Workshop.push.settings").toLocaleLowerCase());
}

function rowOf(holding: Holding, words: Vocabulary): HolderRow {
  const { original, copy, followers } = holding;
  const { actor } = copy;
  const columns = new Set(differingParts(holding, words));
  const names = followers.map((item) => item.actor?.token?.name).join(", ");
  return {
    holder: actor?.token?.name ?? actor?.name,
    img: actor?.img,
    card: copy.name === original.name ? copy.name : t("Workshop.push.heldAs", { card: original.name, name: copy.name }),
    hints: [
      t("Workshop.push.differs", { columns: [...columns].join(", ") }),
      actor?.token && t("Workshop.push.token", { scene: actor.token.parent?.name ?? "" }),
      names && t("Workshop.push.followers", { names }),
    ].flatMap((hint) => hint || []),
  };
}

/** Lists who holds other versions of some items, and updates those whom the GM leaves ticked. */
class PushWindow extends AnimuszWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-workshop"],
    window: { title: "ANIMUSZ.Workshop.push.title" },
    position: { width: 480 },
    actions: { push: PushWindow.#push },
  };

  static override PARTS = { push: { template: templatePath("workshop/push") } };

  items: readonly Item.Implementation[] = [];
  /** The UUIDs of the copies that were last listed, and of those that the GM unticked. */
  #listed = new Set<string>();
  readonly #spared = new Set<string>();
  #busy = false;

  #ticked(): Holding[] {
    return holdingsOf(this.items).filter(({ copy: { uuid } }) => this.#listed.has(uuid) && !this.#spared.has(uuid));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PushContext> {
    const words = await worldVocabulary();
    const holdings = holdingsOf(this.items);
    this.#listed = new Set(holdings.map(({ copy }) => copy.uuid));
    const rows = holdings.map((holding) => {
      const { uuid } = holding.copy;
      return { ...rowOf(holding, words), uuid, ticked: !this.#spared.has(uuid) };
    });
    return { ...(await super._prepareContext(options)), rows, count: rows.filter(({ ticked }) => ticked).length };
  }

  protected override changed({ dataset: { copy = "" } }: FormField, ticked: FieldValue): unknown {
    this.#spared[ticked ? "delete" : "add"](copy);
    return this.render();
  }

  static async #push(this: PushWindow): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const holdings = this.#ticked();
      const count = await updateHoldings(holdings);
      if (count) notify("info", t("Workshop.push.done", { count }));
      if (count === holdings.length) return void (await this.close());
      notify("warn", t("Workshop.push.vetoed", { count: holdings.length - count }));
    } catch (error) {
      notify("error", t("Workshop.push.failed", { cause: causeOf(error) }));
    }
    this.#busy = false;
    await this.render();
  }
}

/** Shows the GM who holds other versions of these items, and offers to update them. */
export async function showPush(items: readonly Item.Implementation[], closed?: () => unknown): Promise<void> {
  await foundry.applications.instances.get(ID)?.close();
  if (!holdingsOf(items).length) return notify("info", t("Workshop.push.none"));
  const push = Object.assign(new PushWindow(), { items });
  if (closed) push.addEventListener("close", closed);
  await openWindow(push);
}
