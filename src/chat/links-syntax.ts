// The one syntax of `[[/test …]]` links and of `/test` in chat: `A [vs B] [mis=N] [hidden]`.
import { isOneOf, MAX_MIS, Refusal, TESTED } from "../rules";
import type { Attribute, Check } from "../rules";
import { fold } from "../workshop/fold";

/** An attribute or a skill, with all that it may be called. */
export interface Word {
  attribute: Attribute;
  skill: string;
  names: readonly string[];
}

export interface TestCall {
  check: Check;
  opposedBy?: Check;
  mis?: number;
  hidden: boolean;
}

/** The text between the brackets, and the label in braces after them. */
export const LINK = /\[\[\/test(\s[^\]]*)?]](?:{([^}]+)})?/gi;

const HIDDEN = ["hidden", "ukryty"];
const AGAINST = ["vs", "vs.", "kontra"];

const isOption = (token: string): boolean => token.includes("=") || HIDDEN.includes(fold(token));

const tokensOf = (text: string): string[] => text.replace(/\s*=\s*/g, "=").match(/\S+/g) ?? [];

/** What a test's text names, without its options, which may hold a secret. */
export const subjectText = (text: string): string =>
  tokensOf(text)
    .filter((token) => !isOption(token))
    .join(" ");

/** The first word that fits wins. */
function checkNamed(tokens: readonly string[], words: readonly Word[]): Check {
  const name = tokens.join(" ");
  if (!name) throw new Refusal("testNameMissing");
  const folded = fold(name);
  const word = words.find(({ names }) => names.some((known) => fold(known) === folded));
  if (!word) throw new Refusal("testNameUnknown", { name });
  if (!isOneOf(TESTED, word.attribute)) throw new Refusal("notTested", { attribute: word.attribute });
  return { attribute: word.attribute, skill: word.skill };
}

function misOf(settings: readonly string[]): number | undefined {
  const unknown = settings.find((setting) => !fold(setting).startsWith("mis="));
  if (unknown) throw new Refusal("testOptionUnknown", { option: unknown });
  if (settings.length > 1) throw new Refusal("testMisTwice");
  const value = settings[0]?.replace(/^[^=]*=/, "");
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MAX_MIS) return Number(value);
  throw new Refusal("outOfRange", { what: "MIS", value: value || "…", min: 1, max: MAX_MIS });
}

/** Reads a test's text, or throws a `Refusal` that names what is wrong with it. Options may stand anywhere. */
export function parseTest(text: string, words: readonly Word[]): TestCall {
  const tokens = tokensOf(text);
  const mis = misOf(tokens.filter((token) => token.includes("=")));
  const hidden = tokens.some((token) => HIDDEN.includes(fold(token)));
  const names = tokens.filter((token) => !isOption(token));
  const [split, another] = names.flatMap((token, index) => (AGAINST.includes(fold(token)) ? [index] : []));
  if (split === undefined) return { check: checkNamed(names, words), mis, hidden };

  if (another !== undefined) throw new Refusal("testSides");
  if (mis !== undefined || hidden) throw new Refusal("opposedHasNoMis");
  const check = checkNamed(names.slice(0, split), words);
  return { check, opposedBy: checkNamed(names.slice(split + 1), words), hidden };
}
