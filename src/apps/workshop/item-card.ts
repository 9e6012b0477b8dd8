// A condition, a talent or a piece of gear as a card, for the preview and for paper.
import { openToAll } from "../../rules";
import type { Face } from "../../rules";
import { publicText } from "../../workshop/description";
import { kindOf } from "../../workshop/kinds";
import type { Kind } from "../../workshop/kinds";
import type { TableItem } from "../../workshop/table-item";
import type { Section } from "../item/controls";
import { SUMMARIES } from "../item/summaries";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";

/** The context of `{{> animusz.workshop.item-card}}`. */
export interface ItemCardView {
  name: string;
  img: string;
  kind: Kind;
  type: string;
  /** A talent's category, or a condition's traits. */
  subtitle?: string;
  facts: Section["facts"];
  use?: CardView;
  description: string;
  longName: boolean;
  density: number;
}

const LONG_NAME = 18;
/** The characters beyond which each smaller size of type is needed. */
const DENSITY_STEPS = [220, 280, 350, 450];

/** The characters whose room a line of a face takes. */
const LINE = 45;

const useView = ({ identifier, name }: TableItem, face: Face): CardView =>
  cardView(
    {
      identifier,
      name,
      img: "",
      type: "special",
      traits: [],
      set: "",
      ...openToAll(),
      conservative: face,
      reckless: face,
    },
    "conservative",
  );

export function itemCardView(item: TableItem): ItemCardView {
  // A tidy item has every field of its type, but for the charges that a holder has spent. Its use is drawn as a face.
  const [section] = SUMMARIES[item.type]?.({ ...item, spent: 0, usable: false } as never) ?? [];
  const facts = section?.facts?.filter(({ text }) => text) ?? [];
  const use = item.usable && item.use ? useView(item, item.use) : undefined;
  const description = publicText(item.description);
  const { length } = description + facts.map(({ term = "", text }) => term + text).join("");
  return {
    name: item.name,
    img: item.img,
    kind: kindOf(item.type),
    type: game.i18n.localize(`TYPES.Item.${item.type}`),
    subtitle: section?.title,
    facts,
    use,
    description,
    longName: item.name.length > LONG_NAME,
    density: DENSITY_STEPS.filter((limit) => length + (use ? (use.lines.length + 2) * LINE : 0) > limit).length,
  };
}
