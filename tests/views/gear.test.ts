import { content, inEachLanguage, render, textOf } from "./harness";
import { expect, test } from "vitest";
import { cardView } from "../../src/apps/views/card";
import { gearSummary } from "../../src/apps/views/gear";
import { cardRefusals, newCost, newRequirement } from "../../src/rules";
import { refusalText } from "../../src/text/terms";
import { card, hero } from "../rules/table";

inEachLanguage((lang) => {
  const either = (en, pl) => ({ en, pl })[lang];
  const rite = card({
    costs: [newCost("fortune", 2), newCost("damage", 3), newCost("item", 1, "salt")],
    requires: {
      checked: [
        newRequirement("lifeAtMost", { amount: 50 }),
        newRequirement("gearTrait", { on: "target", subject: "flame" }),
      ],
    },
  });

  test("a card names its costs and what is checked", () => {
    expect(textOf(render("partials/card", cardView(rite, "conservative"))).replaceAll("\u00a0", " ")).toContain(
      either(
        "Requires: Life at most 50%, target: gear with the trait Flame Cost: Fortune 2, Life 3, Bag of Salt ×1",
        "Wymagania: Życie najwyżej 50%, cel: przedmiot z cechą Ogień Koszt: Szczęście 2, Życie 3, Mieszek soli ×1",
      ),
    );
  });

  test("a refusal names what is lacking", () => {
    expect(cardRefusals(hero("Ada"), rite).map(refusalText).slice(0, 2)).toEqual(
      either(
        ["Needs: Life at most 50%.", "Ada cannot pay the cost. Fortune: 2 needed, 0 left."],
        ["Wymaganie: Życie najwyżej 50%.", "Ada nie ma czym zapłacić. Szczęście: potrzeba 2, zostało 0."],
      ),
    );
  });

  test("gear says what it does, and how much is left", () => {
    expect(gearSummary({ ...content[lang].gear.get("flask").system, spent: 1 })).toBe(
      either("Stress −2; fatigue +1 · charges 2/3", "Stres −2; zmęczenie +1 · użycia 2/3"),
    );
  });
});
