// The test's cell: `Strength`, `Stealth vs Awareness`, `Juggling (Dexterity)`.
import { noCheck, same } from "../rules";
import type { Check, Face } from "../rules";
import { fold, nameIn } from "./fold";
import type { Report } from "./problems";
import { quote, split, unquote } from "./syntax";
import type { Vocabulary } from "./vocabulary";

type Checks = Pick<Face, "check" | "opposedBy">;

function readCheck(text: string, words: Vocabulary, report: Report): Check {
  const bare = words.attribute.read(text);
  if (bare) return { attribute: bare, skill: "" };
  const [, before = "", bracketed = ""] = /^(.+)\(([^()]*)\)$/s.exec(text) ?? [];
  const given = words.attribute.read(bracketed);
  const name = given ? before.trim() : text;
  const literal = given && unquote(name);
  if (literal) return { attribute: given, skill: literal };

  const named = words.skillsNamed.get(fold(name)) ?? [];
  const exact = named.filter(({ identifier }) => identifier === name);
  const [skill, rival] = exact.length ? exact : named;
  if (skill && rival) report("ambiguousSkill", { value: name, first: skill.identifier, second: rival.identifier });
  if (skill) return { attribute: given ?? skill.attribute, skill: skill.identifier };
  report(given ? "newSkill" : "unknownCheck", { value: name });
  return given ? { attribute: given, skill: name } : noCheck();
}

export function readTest(cell: string, words: Vocabulary, report: Report): Checks {
  const sides: string[][] = [[]];
  for (const word of split(cell, /\s+/g)) {
    if (words.filler.read(word) === "versus") sides.push([]);
    else sides.at(-1)?.push(word);
  }
  const wellFormed = sides.length <= 2 && sides.every(({ length }) => length);
  if (cell && !wellFormed) report("badTest", { value: cell });
  const [check = noCheck(), opposedBy = noCheck()] = wellFormed
    ? sides.map((side) => readCheck(side.join(" "), words, report))
    : [];
  return { check, opposedBy };
}

/** The plainest wording that reads back as the same check. A skill that is not shipped always names its attribute. */
function writeCheck(check: Check, words: Vocabulary): string {
  const { attribute, skill } = check;
  if (!attribute) return "";
  const governing = words.attribute.write(attribute);
  if (!skill) return governing;
  const name = words.skills.find(({ identifier }) => identifier === skill)?.name ?? skill;
  const wordings = [...(nameIn(words.skillNames[0], skill) ? [name] : []), `${name} (${governing})`];
  const faithful = (wording: string): boolean => {
    let clear = !/["„“”]/.test(wording);
    const read = readTest(wording, words, () => (clear = false));
    return clear && same(read, { check, opposedBy: noCheck() });
  };
  return wordings.find(faithful) ?? `${quote(skill)} (${governing})`;
}

export const writeTest = ({ check, opposedBy }: Checks, words: Vocabulary): string =>
  [check, opposedBy]
    .map((side) => writeCheck(side, words))
    .filter(Boolean)
    .join(` ${words.filler.write("versus")} `);
