import { holdingsOf, pushCards } from "../../commands/cards";
import type { Holding } from "../../commands/cards";
import { templatePath } from "../../foundry/templates";
import { causeOf } from "../../rules";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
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

function rowOf({ original, copy, followers }: Holding, words: Vocabulary): HolderRow {
  const { actor } = copy.item;
  const columns = new Set(differences(cardOfItem(copy), cardOfItem(original), words).map(({ column }) => column));
  const names = followers.map(({ item }) => item.actor?.token?.name).join(", ");
  return {
    holder: actor?.token?.name ?? actor?.name,
    img: actor?.img,
    card: copy.name === original.name ? copy.name : t("Workshop.push.heldAs", { card: original.name, name: copy.name }),
    hints: [
      // Only the description's formatting leaves no trace in the table.
      t("Workshop.push.differs", { columns: [...columns].join(", ") || words.column.write("description") }),
      actor?.token && t("Workshop.push.token", { scene: actor.token.parent?.name ?? "" }),
      names && t("Workshop.push.followers", { names }),
    ].flatMap((hint) => hint || []),
  };
}

/** Lists who holds other versions of some cards, and updates those whom the GM leaves ticked. */
class PushWindow extends AnimuszWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-workshop"],
    window: { title: "ANIMUSZ.Workshop.push.title" },
    position: { width: 480 },
    actions: { push: PushWindow.#push },
  };

  static override PARTS = { push: { template: templatePath("workshop/push") } };

  cards: readonly Item.Implementation[] = [];
  /** The UUIDs of the copies that were last listed, and of those that the GM unticked. */
  #listed: string[] = [];
  readonly #spared = new Set<string>();
  #busy = false;

  #ticked(): Holding[] {
    return holdingsOf(this.cards).filter(
      ({ copy: { item } }) => this.#listed.includes(item.uuid) && !this.#spared.has(item.uuid),
    );
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PushContext> {
    const words = await worldVocabulary();
    const holdings = holdingsOf(this.cards);
    this.#listed = holdings.map(({ copy }) => copy.item.uuid);
    const rows = holdings.map((holding) => {
      const { uuid } = holding.copy.item;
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
      await pushCards(holdings);
      notify("info", t("Workshop.push.done", { count: holdings.length }));
      await this.close();
    } catch (error) {
      notify("error", t("Workshop.push.failed", { cause: causeOf(error) }));
      this.#busy = false;
      await this.render();
    }
  }
}

export async function showPush(cards: readonly Item.Implementation[]): Promise<void> {
  await foundry.applications.instances.get(ID)?.close();
  if (holdingsOf(cards).length) await Object.assign(new PushWindow(), { cards }).render({ force: true });
  else notify("info", t("Workshop.push.none"));
}
