import { expect, test } from "vitest";
import { editDraft, firstDraft, replaceDraft, restoreDraft } from "../../src/apps/creation/drafts";
import { blankBlueprint } from "../../src/rules";

const blank = blankBlueprint({ attributePoints: 55, characterPoints: 5 });
const random = (career: string) => ({ ...blank, career });
const mine = editDraft(firstDraft(blank), { career: "scout", talents: ["keen-eye"] });

test("a hero that nobody has touched is not kept", () => {
  expect(replaceDraft(replaceDraft(firstDraft(blank), random("a")), random("b")).earlier).toEqual([]);
});

test("the player's draft comes back after several random heroes", () => {
  const drafts = restoreDraft(replaceDraft(replaceDraft(mine, random("a")), random("b")));
  expect(drafts).toEqual(mine);
});

test("editing a random hero loses neither it nor the draft that it replaced", () => {
  const tweaked = editDraft(replaceDraft(mine, random("a")), { cards: ["feint"] });
  const first = restoreDraft(replaceDraft(tweaked, random("b")));
  const second = restoreDraft(first);
  expect([first, second, restoreDraft(second)].map(({ current }) => current)).toEqual([
    tweaked.current,
    mine.current,
    tweaked.current,
  ]);
});

test("the latest ten drafts are kept", () => {
  let drafts = mine;
  for (let index = 0; index < 12; index++) drafts = editDraft(replaceDraft(drafts, blank), { career: `c${index}` });
  expect(drafts.earlier.map(({ career }) => career).join(" ")).toBe("c1 c2 c3 c4 c5 c6 c7 c8 c9 c10");
});
