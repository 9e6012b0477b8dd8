// The requirements that are checked against a character's state: `Life at most 50%`, `target exposed`, `carrying Rope`.
import { isOneOf, namedBy, newRequirement, REQUIREMENT_KINDS, REQUIREMENT_SIDES, REQUIREMENTS, same } from "../rules";
import type { CheckedRequirement } from "../rules";
import { fold } from "./fold";
import { remembered } from "./remembered";
import type { Vocabulary } from "./vocabulary";

const SLOT = /{subject}|{amount}%/;

const wordsIn = (text: string): string[] => text.replaceAll(":", " ").match(/\S+/g) ?? [];

const openingOf = remembered((pattern) => wordsIn(fold(pattern.replace(SLOT, ""))));

/** What stands in a pattern's slot, or undefined if the words before it are others. */
function inSlot(pattern: string, typed: readonly string[]): string | undefined {
  const before = openingOf(pattern);
  return before.every((word, at) => word === fold(typed[at] ?? "")) ? typed.slice(before.length).join(" ") : undefined;
}

function partsOf(
  kind: CheckedRequirement["kind"],
  slot: string,
  words: Vocabulary,
): Partial<CheckedRequirement> | false {
  const sort = namedBy(kind);
  if (sort) {
    const subject = words.subjects.identify(sort, slot);
    return !!subject && { subject };
  }
  if (REQUIREMENTS[kind].takes === "nothing") return !slot && {};
  const amount = Number(/^(\d+) ?%$/.exec(slot)?.[1]);
  return amount <= 100 && { amount };
}

export function readChecked(phrase: string, words: Vocabulary): CheckedRequirement | undefined {
  const all = wordsIn(phrase.replace(/\.$/, ""));
  const side = words.recipient.read(all[0] ?? "");
  const readings = [
    ...(isOneOf(REQUIREMENT_SIDES, side) ? [{ on: side, typed: all.slice(1) }] : []),
    { on: "self", typed: all } as const,
  ];
  return readings.flatMap(({ on, typed }) =>
    REQUIREMENT_KINDS.flatMap((kind) =>
      words.requirement[kind].flatMap((pattern) => {
        const slot = inSlot(pattern, typed);
        const parts = slot !== undefined && partsOf(kind, slot, words);
        return parts ? newRequirement(kind, { ...parts, on }) : [];
      }),
    ),
  )[0];
}

export function writeChecked(requirement: CheckedRequirement, words: Vocabulary): string {
  const { kind, on, amount, subject } = requirement;
  const [sort, [pattern = ""]] = [namedBy(kind), words.requirement[kind]];
  const phraseOf = (slot: string): string =>
    (on === "target" ? `${words.recipient.write(on)} ` : "") + pattern.replace(SLOT, () => slot);
  if (!sort) return phraseOf(`${amount}%`);
  const byName = phraseOf(words.subjects.nameOf(sort, subject));
  return !/[;,"„“]/.test(byName) && same(readChecked(byName, words), requirement) ? byName : phraseOf(subject);
}
