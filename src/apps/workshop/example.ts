import { blankFace, newEffect } from "../../rules";
import type { Effect, EffectKind, Face, Line, Recipient } from "../../rules";
import { t } from "../../text/translate";
import { tidy } from "../../workshop/table-card";
import type { TableCard } from "../../workshop/table-card";

const does = (kind: EffectKind, amount: number, on?: Recipient, text?: string): Effect =>
  newEffect(kind, { on, amount, text });

const line = (at: number, ...effects: Effect[]): Line => ({ at, effects });

function card(key: string, own: Partial<TableCard>, green: Partial<Face>, red: Partial<Face> = {}): TableCard {
  const name = t(`Workshop.template.${key}`);
  const conservative = { ...blankFace(), ...green };
  const faces = { conservative, reckless: { ...conservative, ...red } };
  return tidy({
    identifier: "",
    name,
    type: "special",
    traits: [],
    set: "",
    img: "",
    description: "",
    ...faces,
    ...own,
  });
}

/** The cards of the template, which between them show each kind of cell. */
export const exampleCards = (): TableCard[] => [
  card(
    "attack",
    { type: "melee", traits: ["swift"] },
    {
      recharge: 2,
      check: { attribute: "strength", skill: "" },
      requires: { ...blankFace().requires, weapon: "melee", attribute: "agility", least: 4 },
      rules: t("Workshop.template.attackRules"),
      success: [line(0, does("weaponDamage", 0)), line(2, does("weaponDamage", 2))],
      boons: [line(1, does("guarded", 1, "self"))],
    },
    {
      recharge: 3,
      difficulty: { fortune: 0, misfortune: 1, challenge: 0 },
      success: [line(0, does("weaponDamage", 2)), line(2, does("weaponDamage", 4), does("exposed", 1))],
      boons: [line(2, does("recharge", -1))],
      banes: [line(1, does("fatigue", 1))],
    },
  ),
  card(
    "taunt",
    { type: "social" },
    {
      recharge: 2,
      check: { attribute: "charisma", skill: "" },
      opposedBy: { attribute: "willpower", skill: "" },
      success: [line(0, does("stress", 1, "target"), does("text", 0, "self", t("Workshop.template.tauntText")))],
      banes: [line(2, does("tension", 1))],
    },
  ),
  card("rest", { type: "support" }, { recharge: 4, success: [line(0, does("heal", 2), does("fatigue", -1))] }),
];
