// The one syntax of `[[/test …]]` links and of `/test` in chat: `A [vs B] [mis=N] [hidden] [dice="…"] [pass="…"] [fail="…"]`.
import { isOneOf, keysOf, MAX_MIS, Refusal, TESTED } from "../rules";
import type { Attribute, Check, Stakes } from "../rules";
import { fold } from "../workshop/fold";

/** An attribute or a skill, with all that it may be called. */
export interface Word {
  attribute: Attribute;
  skill: string;
  names: readonly string[];
}

/** The stakes as they were typed. `stake-phrases.ts` reads them. */
export type StakeTexts = Partial<Record<keyof Stakes, string>>;

export interface TestCall {
  check: Check;
  opposedBy?: Check;
  mis?: number;
  hidden: boolean;
  staked?: StakeTexts;
}

/** The text between the brackets, and the label in braces after them. */
export const LINK = /\[\[\/test(\s[^\]]*)?]](?:{([^}]+)})?/gi;

export const EFFECT_LINK = /\[\[\/(?:effect|efekt)(\s[^\]]*)?]](?:{([^}]+)})?/gi;

const STAKES: Record<keyof Stakes, string[]> = {
  dice: ["dice", "kosci"],
  pass: ["pass", "success", "sukces"],
  fail: ["fail", "failure", "porazka"],
};

/** Editors curl quotation marks, and not always in pairs. Single ones leave the double ones free for a text effect. */
const QUOTED_OPTION = /([^\s=]+)\s*=\s*(?:["„“”]([^"„“”]*)["“”]|['‘’](.*?)['’])(?=\s|$)/gs;

const HIDDEN = ["hidden", "ukryty"];
const AGAINST = ["vs", "vs.", "kontra"];

const isOption = (token: string): boolean => token.includes("=") || HIDDEN.includes(fold(token));

const tokensOf = (text: string): string[] => text.replace(/\s*=\s*/g, "=").match(/\S+/g) ?? [];

/** What a test's text names, without its options, which may hold a secret. */
export const subjectText = (text: string): string =>
  tokensOf(text.replace(QUOTED_OPTION, " "))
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

const stakeNamed = (option: string): keyof Stakes | undefined =>
  keysOf(STAKES).find((stake) => STAKES[stake].includes(fold(option)));

/** A test's stakes, and its text without them. */
function takeStakes(text: string): { staked?: StakeTexts; rest: string } {
  const staked: StakeTexts = {};
  const rest = text.replace(QUOTED_OPTION, (_, option: string, double?: string, single?: string) => {
    const [stake, value = ""] = [stakeNamed(option), double ?? single];
    if (!stake) return `${option}=${value}`;
    if (stake in staked) throw new Refusal("testOptionTwice", { option });
    staked[stake] = value;
    return " ";
  });
  for (const [, option = "", quote] of rest.matchAll(/([^\s=]+)\s*=\s*(["„“”'‘’])?/g)) {
    if (stakeNamed(option)) throw new Refusal(quote ? "testQuotes" : "testNeedsQuotes", { option });
  }
  return { rest, ...(Object.keys(staked).length > 0 && { staked }) };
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
  const { rest, ...stakes } = takeStakes(text);
  const tokens = tokensOf(rest);
  const mis = misOf(tokens.filter((token) => token.includes("=")));
  const hidden = tokens.some((token) => HIDDEN.includes(fold(token)));
  const names = tokens.filter((token) => !isOption(token));
  const [split, another] = names.flatMap((token, index) => (AGAINST.includes(fold(token)) ? [index] : []));
  if (split === undefined) return { check: checkNamed(names, words), mis, hidden, ...stakes };

  if (another !== undefined) throw new Refusal("testSides");
  if (mis !== undefined || hidden) throw new Refusal("opposedHasNoMis");
  const check = checkNamed(names.slice(0, split), words);
  return { check, opposedBy: checkNamed(names.slice(split + 1), words), hidden, ...stakes };
}
