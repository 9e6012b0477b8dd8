// The menus that give a condition, and that treat, prolong or end one.
import { send } from "../../commands";
import { actorAt } from "../../data/actors";
import { characterOf } from "../../data/snapshots";
import { isOffered, worldConditions } from "../../documents/statuses";
import { compareText } from "../../foundry/languages";
import {
  BASIC_CONDITIONS,
  DECKS,
  hasCondition,
  hasTrait,
  heldCondition,
  incapacity,
  isOneOf,
  MAX_AMOUNT,
  timeLeft,
} from "../../rules";
import type { Character, Condition } from "../../rules";
import { conditionName } from "../../text/conditions";
import { notify } from "../../text/notify";
import { subjectName } from "../../text/subjects";
import { t } from "../../text/translate";
import { choose } from "../base/choose";
import type { MenuEntry } from "../base/menu";
import { play } from "../dice";
import { conditionSummary, treatmentText } from "../views/condition";

const byTheirNames = (a: Condition, b: Condition): number => compareText(conditionName(a), conditionName(b));

async function chooseFrom(deck: string, give: (identifier: string) => unknown): Promise<void> {
  const options = worldConditions()
    .filter((condition) => hasTrait(condition, deck))
    .sort(byTheirNames)
    .map((condition) => ({ value: condition.identifier, label: conditionName(condition) }));
  const title = subjectName("conditionTrait", deck);
  const chosen = await choose({ title, label: title, options, yes: t("Condition.give") });
  if (chosen) give(chosen);
}

export function offeredEntries(character: Character, give: (identifier: string) => unknown): MenuEntry[] {
  const isBasic = ({ identifier }: Condition): boolean => isOneOf(BASIC_CONDITIONS, identifier);
  const offered = worldConditions().filter(
    (condition) => isOffered(condition) && !DECKS.some((deck) => hasTrait(condition, deck)),
  );
  const conditions = [
    ...offered.filter(isBasic),
    ...offered.filter((condition) => !isBasic(condition)).sort(byTheirNames),
  ];
  return [
    ...conditions.map((condition) => ({
      icon: hasCondition(character, condition.identifier) ? "check" : "plus",
      label: conditionName(condition),
      hint: conditionSummary(condition),
      run: () => give(condition.identifier),
    })),
    ...(game.user.isGM ? DECKS : []).map((deck) => ({
      icon: "cards",
      label: `${subjectName("conditionTrait", deck)}…`,
      run: () => chooseFrom(deck, give),
    })),
  ];
}

/** Those of the user's characters who are at hand to treat a patient: the selected, the user's own, the patient and the party. */
function healersFor(patient: Character): Character[] {
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const party = game.actors.filter(
    (actor) => actor.type === "character" && !!patient.party && characterOf(actor)?.party === patient.party,
  );
  return [...new Set([...selected, game.user.character, actorAt(patient.uuid), ...party])]
    .flatMap((actor) => (actor?.isOwner && characterOf(actor)) || [])
    .filter((healer) => !incapacity(healer));
}

async function treat(patient: Character, condition: Condition): Promise<void> {
  const options = healersFor(patient).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const title = t("Condition.treating", { name: conditionName(condition) });
  const question = {
    title,
    reason: treatmentText(condition),
    label: t("Condition.whoTreats"),
    options,
    yes: t("Condition.treat"),
  };
  if (!options.length) return notify("warn", t("Condition.noHealer"));
  const uuid = options.length > 1 ? await choose(question) : options[0]?.value;
  if (uuid) await play({ uuid }, { treats: condition.identifier, targets: [patient.uuid] }, { dialog: true });
}

export function heldEntries(character: Character, identifier: string): (MenuEntry | false)[] {
  const held = heldCondition(character, identifier);
  if (!held) return [];
  const { condition, record } = held;
  const owns = !!actorAt(character.uuid)?.isOwner;
  const intent = { kind: "condition", actor: character.uuid, condition: identifier } as const;
  // 8.5: in a fight, what is left counts the present round, which a condition's rounds do not.
  const rounds = timeLeft(character, record) - Number(!!character.clock.fight) + 1;
  const treatment = treatmentText(condition);
  return [
    !!treatment && {
      icon: "support",
      label: `${t("Condition.treat")}: ${treatment}`,
      run: () => treat(character, condition),
    },
    owns &&
      !record.terms?.bySleeps &&
      rounds <= MAX_AMOUNT && {
        icon: "plus",
        label: t("Sheet.prolong"),
        run: () => send({ ...intent, rounds, prolong: true }),
      },
    owns && { icon: "close", label: t("Sheet.endCondition"), run: () => send({ ...intent, rounds: null }) },
  ];
}
