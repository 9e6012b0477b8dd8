// The prerequisites' cell: `Melee 9; Strength 6; card Lunge; talent Heavy Hand; career Sellsword`.
import { hasValue, isOneOf, MAX_ATTRIBUTE, TESTED } from "../rules";
import type { Prerequisite } from "../rules";
import { readWhole } from "./cell-phrases";
import { fold, identify, nameIn } from "./fold";
import type { Names } from "./fold";
import type { Report } from "./problems";
import { quote, split, unquote } from "./syntax";
import { identifierFor } from "./table-card";
import type { Vocabulary } from "./vocabulary";

type ItemKind = Exclude<Prerequisite["kind"], "attribute">;

const namesOf = (kind: ItemKind, words: Vocabulary): Names =>
  ({ skill: words.skillNames, card: words.cardNames, talent: words.talentNames, career: words.careers })[kind];

/** The identifier of what is known by a name, or "". */
function known(kind: ItemKind, name: string, words: Vocabulary): string {
  if (kind === "skill") return words.skillsNamed.get(fold(name))?.[0]?.identifier ?? "";
  const identifier = identify(namesOf(kind, words), name);
  return nameIn(namesOf(kind, words)[0], identifier) && identifier;
}

function readPrerequisite(phrase: string, words: Vocabulary, report: Report): Prerequisite[] {
  const [, named = phrase, number] = /^(.+?)\s+(\d+)\+?$/s.exec(phrase) ?? [];
  const [, first = "", rest = ""] = /^([^\s:]+):?\s+(.+)$/s.exec(phrase) ?? [];
  const said = words.prerequisite.read(first);
  const value = (): number => readWhole(number ?? "", MAX_ATTRIBUTE, words, report);
  const attribute = number && words.attribute.read(named);
  if (attribute) return [{ kind: "attribute", subject: attribute, value: value() }];
  for (const kind of number ? (["skill"] as const) : (["card", "talent", "career"] as const)) {
    const subject = known(kind, named, words);
    if (subject) return [{ kind, subject, value: value() }];
  }
  if (!said || said === "attribute" || (said === "skill" && !number)) {
    report("badPrerequisite", { value: phrase });
    return [];
  }
  const name = said === "skill" ? rest.replace(/\s+\d+\+?$/, "") : rest;
  const subject = unquote(name) ?? known(said, name, words);
  if (!subject) report("ownPrerequisite", { value: name, identifier: identifierFor(name) });
  return [{ kind: said, subject: subject || identifierFor(name), value: hasValue(said) ? value() : 0 }];
}

export const readPrerequisites = (cell: string, words: Vocabulary, report: Report): Prerequisite[] =>
  split(cell, /[;\n]/g).flatMap((phrase) => readPrerequisite(phrase, words, report));

function writePrerequisite({ kind, subject, value }: Prerequisite, words: Vocabulary): string {
  if (kind === "attribute") return `${isOneOf(TESTED, subject) ? words.attribute.write(subject) : subject} ${value}`;
  const name = nameIn(namesOf(kind, words)[0], subject);
  const plain = name && known(kind, name, words) === subject && !/[;"„“”]/.test(name);
  const word = plain && kind === "skill" ? "" : words.prerequisite.write(kind);
  return [word, plain ? name : quote(subject), hasValue(kind) ? value : ""].join(" ").trim();
}

export const writePrerequisites = (all: readonly Prerequisite[], words: Vocabulary): string =>
  all.map((asked) => writePrerequisite(asked, words)).join("; ");
