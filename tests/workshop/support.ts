import { readFileSync } from "node:fs";
import { fileContents, textContents } from "../../src/workshop/contents";
import { readCards } from "../../src/workshop/read";
import { shippedVocabulary } from "../../tools/cards-vocabulary";
import { shippedContent } from "../support/content";

export const content = shippedContent();
export const words = { en: shippedVocabulary("en", content), pl: shippedVocabulary("pl", content) };

export const fixture = (name) => readFileSync(`tests/workshop/fixtures/${name}`);
export const read = (input) => readCards(input, words.en);
export const paste = (text) => read(textContents(text, true));
/** Reads text as a file in UTF-8, or bytes as they are. */
export const open = async (input, encoding?) => read(await fileContents(Buffer.from(input), encoding));
export const reasons = (input) => read(input).problems.map(({ reason }) => reason);
export const effect = (kind, amount, on, text = "") => ({ kind, on, amount, text });

/** Reads one cell of a card named X: its green face, and the reasons of the problems. */
export function cell(header, text, vocabulary = words.en) {
  const { sound, problems } = readCards(`name,${header}\nX,"${text.replaceAll('"', '""')}"`, vocabulary);
  return { card: sound[0], face: sound[0]?.conservative, reasons: problems.map(({ reason }) => reason) };
}
