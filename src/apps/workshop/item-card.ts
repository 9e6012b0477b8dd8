// A condition, a talent or a piece of gear as a card, for the preview and for paper.
import { publicText } from "../../workshop/description";
import { kindOf } from "../../workshop/kinds";
import type { Kind } from "../../workshop/kinds";
import type { TableItem } from "../../workshop/table-item";
import type { Section } from "../item/controls";
import { SUMMARIES } from "../item/summaries";

/** The context of `{{> animusz.workshop.item-card}}`. */
export interface ItemCardView {
  name: string;
  img: string;
  kind: Kind;
  type: string;
  /** A talent's category, or a condition's traits. */
  subtitle?: string;
  sections: Section[];
  description: string;
  longName: boolean;
  density: number;
}

const LONG_NAME = 18;
/** The characters beyond which each smaller size of type is needed. */
const DENSITY_STEPS = [220, 280, 350, 450];

export function itemCardView(item: TableItem): ItemCardView {
  // A tidy item has every field of its type, but for the charges that a holder has spent.
  const [first, ...rest] = SUMMARIES[item.type]?.({ ...item, spent: 0 } as never) ?? [];
  const sections = [{ facts: first?.facts }, ...rest].filter(({ facts }) => facts?.some(({ text }) => text));
  const description = publicText(item.description);
  const { length } =
    description + sections.flatMap(({ facts = [] }) => facts.map(({ term = "", text }) => term + text)).join();
  return {
    name: item.name,
    img: item.img,
    kind: kindOf(item.type),
    type: game.i18n.localize(`TYPES.Item.${item.type}`),
    subtitle: first?.title,
    sections,
    description,
    longName: item.name.length > LONG_NAME,
    density: DENSITY_STEPS.filter((limit) => length > limit).length,
  };
}
