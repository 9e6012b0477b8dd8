// The browser's menus. A filter is one entry in `FILTERS`, and its name under `Browser.filter` in the language files.
import { NpcModel } from "../../data/actor/models";
import { identifierOf } from "../../data/catalogue";
import { ActionModel, CareerModel, ConditionModel, isGear, SkillModel, TalentModel } from "../../data/item/models";
import { compareText } from "../../foundry/languages";
import { isOneOf, keysOf, listPrice } from "../../rules";
import { rankText } from "../../text/learning";
import { priceText } from "../../text/money";
import { subjectName } from "../../text/subjects";
import { traitName } from "../../text/terms";
import { t } from "../../text/translate";
import { fold } from "../../workshop/fold";
import type { Option } from "../base/options";
import { typeName } from "./entries";
import type { Entry, Listed } from "./entries";

/** What a filter may know besides the document. */
export interface Setting {
  careers: readonly Item.Implementation[];
  /** Of the one who would buy. */
  money?: number;
}

/** Choices are listed by `order`, and then by label. */
type Choice = Option & { order?: number };

const PRICE_STEPS = [10, 25, 50, 100, 250, 500];
/** Where each band of threat ends. */
const THREAT_BANDS = { slight: 0.5, even: 1, strong: 2, deadly: Number.MAX_VALUE };

function typesOf({ type, system }: Listed): Choice[] {
  const label = typeName(type);
  const narrower = (kind: string, name: string): Choice => ({ value: `${type}.${kind}`, label: `${label}: ${name}` });
  return [
    { value: type, label },
    ...(system instanceof ActionModel ? [narrower(system.type, t(`CardType.${system.type}`))] : []),
    ...(system instanceof TalentModel ? [narrower(system.category, t(`TalentCategory.${system.category}`))] : []),
  ];
}

function traitsOf({ system }: Listed): Choice[] {
  if (system instanceof ConditionModel)
    return system.traits.map((value) => ({ value, label: subjectName("conditionTrait", value) }));
  const traits = system instanceof ActionModel || isGear(system) ? system.traits : [];
  return traits.map((value) => ({ value, label: traitName(value) }));
}

/** Whether a career teaches it, starts with it, or lets a hero own it. */
function belongsTo(career: Item.Implementation, document: Listed): boolean {
  const { system } = document;
  if (!(career.system instanceof CareerModel)) return false;
  const { identifier, skills, gear, sockets } = career.system;
  if (system instanceof TalentModel)
    return system.career ? system.career === identifier : isOneOf(sockets, system.category);
  if (system instanceof ActionModel) return system.career === identifier;
  if (system instanceof SkillModel) return skills.includes(system.identifier);
  return isGear(system) ? gear.includes(system.identifier) : document === career;
}

function pricesOf({ system }: Listed, { money }: Setting): Choice[] {
  const price = listPrice(system);
  if (!price) return [];
  const steps = PRICE_STEPS.filter((step) => price <= step).map((order) => ({
    value: String(order),
    label: t("Browser.upTo", { price: priceText(order) }),
    order,
  }));
  return price <= (money ?? 0) ? [{ value: "affordable", label: t("Browser.affordable") }, ...steps] : steps;
}

function ranksOf({ system }: Listed): Choice[] {
  const ranked = system instanceof NpcModel || system instanceof ActionModel || system instanceof TalentModel;
  const rank = ranked ? system.rank : 0;
  return rank ? [{ value: String(rank), label: rankText(rank) }] : [];
}

/** None for an opponent that has not been rated. */
function threatsOf({ system }: Listed): Choice[] {
  const threat = system instanceof NpcModel ? system.threat : 0;
  const value = threat && keysOf(THREAT_BANDS).find((band) => threat <= THREAT_BANDS[band]);
  return value ? [{ value, label: t(`Browser.threat.${value}`), order: THREAT_BANDS[value] }] : [];
}

/** For each filter, the choices under which a document is found. */
const FILTERS = {
  type: typesOf,
  trait: traitsOf,
  career: (document, { careers }) =>
    careers
      .filter((career) => belongsTo(career, document))
      .map((career) => ({ value: identifierOf(career), label: career.name })),
  rank: ranksOf,
  price: pricesOf,
  threat: threatsOf,
} satisfies Record<string, (document: Listed, setting: Setting) => Choice[]>;

export const FILTER_NAMES = keysOf(FILTERS);

type FilterName = keyof typeof FILTERS;

export type Search = Partial<Record<FilterName, string>> & { query: string };

export interface FilterView {
  name: FilterName;
  label: string;
  chosen: boolean;
  options: Option[];
}

/** Every word of the query must be there, in any order. Those with all of them in their name come first. */
export function found(entries: readonly Entry[], search: Search, setting: Setting): Entry[] {
  const typed = fold(search.query).split(" ");
  const holds = (text: string): boolean => typed.every((word) => text.includes(word));
  const passes = ({ document }: Entry, name: FilterName): boolean =>
    !search[name] || FILTERS[name](document, setting).some(({ value }) => value === search[name]);
  const matches = entries.filter((entry) => holds(entry.words) && FILTER_NAMES.every((name) => passes(entry, name)));
  const named = new Set(matches.filter(({ document }) => holds(fold(document.name))));
  return [...named, ...matches.filter((entry) => !named.has(entry))];
}

/** The menus that have something to offer for the chosen type. One that is set stays, so that it can be cleared. */
export function filterViews(entries: readonly Entry[], search: Search, setting: Setting): FilterView[] {
  const ofType = found(entries, { query: "", type: search.type }, setting);
  return FILTER_NAMES.flatMap((name) => {
    const among = name === "type" || search[name] ? entries : ofType;
    const choices: Choice[] = among.flatMap(({ document }) => FILTERS[name](document, setting));
    const options = [...new Map(choices.map((choice) => [choice.value, choice])).values()]
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || compareText(a.label, b.label))
      .map(({ value, label }) => ({ value, label, selected: value === search[name] }));
    const offers = search[name] || options.length > (name === "type" ? 1 : 0);
    return offers ? { name, label: t(`Browser.filter.${name}`), chosen: !!search[name], options } : [];
  });
}
