// The sum behind the damage to each target.
import { reactionsOf, sum } from "../rules";
import type { Blow, DamageSource, DueEffect, Test } from "../rules";
import type { ChangeRow } from "./changes";
import { labelText } from "./conditions";
import { t } from "./translate";

function termsOf(test: Test, blow: Blow, dealt: number): DamageSource[] {
  const { weapon, line, bonus, talent, further, absorbed = 0 } = blow;
  const warded = absorbed ? [{ name: t("Reaction.term"), amount: -absorbed }] : [];
  const whole = dealt + absorbed;
  if (further) return [{ name: t("Mob.further", { count: further, each: whole / further }), amount: whole }, ...warded];
  const talents = test.damageSources.length ? test.damageSources : [{ name: t("Chat.blow.talents"), amount: bonus }];
  const rest = whole - (weapon ?? 0) - line - bonus;
  return [
    { name: test.weapon.name || t("Chat.bareHands"), amount: weapon ?? 0 },
    { name: talent || t("Chat.blow.line"), amount: line },
    ...(bonus ? talents.map(({ name, amount }) => ({ name: labelText(name), amount })) : []),
    { name: t(rest < 0 ? "Chat.blow.armour" : "Chat.blow.least"), amount: rest },
    ...warded,
  ].filter(({ amount }) => amount);
}

const termText = ({ name, amount }: DamageSource, index: number): string =>
  [...(amount < 0 ? ["−"] : index ? ["+"] : []), name, Math.abs(amount)].join("\u00a0");

/** A row for each recipient whose damage has more than one part, as in "Sword 5 + line 1 − armour 2 = 4". */
export function damageRows(test: Test, due: readonly DueEffect[]): ChangeRow[] {
  const dealer = ({ by }: Blow): Test => reactionsOf(test).find(({ user }) => user.uuid === by) ?? test;
  const blows = due.flatMap(({ who, name, amount, blow }) =>
    blow && who ? { who, name, terms: termsOf(dealer(blow), blow, amount) } : [],
  );
  return [...new Map(blows.map(({ who, name }) => [who, name]))].flatMap(([uuid, name]) => {
    const terms = blows.flatMap((blow) => (blow.who === uuid ? blow.terms : []));
    const total = sum(terms.map(({ amount }) => amount));
    return terms.length > 1 ? { who: uuid, name, text: `${terms.map(termText).join(" ")} =\u00a0${total}` } : [];
  });
}
