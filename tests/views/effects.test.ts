import { content, inEachLanguage } from "./harness";
import { expect, test } from "vitest";
import { withKind } from "../../src/apps/item/new-effect";
import { talentSummary } from "../../src/apps/views/talent";
import {
  EFFECT_KINDS,
  EFFECTS,
  hasAmount,
  isSigned,
  MODIFIER_KINDS,
  newEffect,
  newModifier,
  RECIPIENTS,
} from "../../src/rules";
import { subjectsOf } from "../../src/text/subjects";
import { effectName, effectsText, markText } from "../../src/text/effects";
import { hasText, t } from "../../src/text/translate";
import { readEffects, writeEffects } from "../../src/workshop/effect-phrases";
import { shippedVocabulary } from "../../tools/cards-vocabulary";
import { effect, talent } from "../rules/table";

const SPOKEN = EFFECT_KINDS.filter((kind) => kind !== "text");

inEachLanguage((lang) => {
  const words = shippedVocabulary(lang, content);
  const read = (cell) => readEffects(cell, words, () => {});
  const either = (en, pl) => ({ en, pl })[lang];

  test.each(SPOKEN)("%s has its words, and reads back the same from a card or a spreadsheet", (kind) => {
    expect(hasText(`EffectKind.${kind}.words`), `EffectKind.${kind}.words`).toBe(true);
    for (const on of RECIPIENTS) {
      for (const amount of [0, 1, 2, 5, ...(isSigned(kind) ? [-1] : [])]) {
        const effects = [newEffect(kind, { on, amount, subject: withKind(kind).subject })];
        expect(read(effectsText(effects))).toEqual(effects);
        expect(read(writeEffects(effects, words))).toEqual(effects);
      }
    }
  });

  test.each(SPOKEN)("%s goes to the same recipient in the editor as in a spreadsheet", (kind) => {
    const { names } = EFFECTS[kind];
    const what = names ? words.subjects.write(kind, subjectsOf(names)[0].name) : words.effect.write(kind);
    expect(read(`${what} ${hasAmount(kind) ? 2 : ""}`)[0].on).toBe(withKind(kind).on);
  });

  test("no two kinds share a name in the editor", () => {
    const names = [...EFFECT_KINDS.map(effectName), ...MODIFIER_KINDS.map((kind) => t(`ModifierKind.${kind}`))];
    expect(new Set(names).size).toBe(names.length);
  });

  test("no two kinds of modifier are summed up alike", () => {
    const summary = (kind) => talentSummary(talent("a", "focus", { modifiers: [newModifier(kind, 2)] }));
    expect(new Set(MODIFIER_KINDS.map(summary)).size).toBe(MODIFIER_KINDS.length);
  });

  test("the usual recipient goes unsaid, but for a condition's", () => {
    expect(effectsText(read("damage 2; fatigue +1"))).toBe(either("2 damage; fatigue +1", "Obrażenia 2; zmęczenie +1"));
    expect(effectsText(read("self guarded 1; exposed 2"))).toBe(
      either(
        "You: Guarded for 1 round; target: Exposed for 2 rounds",
        "Ty: Garda na 1 rundę; cel: Odsłonięcie na 2 rundy",
      ),
    );
  });

  test("it is named after another has been named, and neighbours share a mention", () => {
    expect(effectsText(read("target heal 2; target stress -1; fatigue +1; tension +1"))).toBe(
      either(
        "Target: heal 2, stress −1; you: fatigue +1; tension +1",
        "Cel: leczenie 2, stres −1; ty: zmęczenie +1; niepokój +1",
      ),
    );
  });

  test("a tension mark names no recipient", () => {
    expect(markText([effect("shaken", "party", 1), effect("fortune", "party", -1)])).toBe(
      either("Shaken for 1 round; fortune pool −1", "Wstrząs na 1 rundę; pula szczęścia −1"),
    );
  });
});
