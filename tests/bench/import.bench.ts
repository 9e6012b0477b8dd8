import { expect, showSidebar, test } from "../support";
import { figure, median } from "./figures";

const RUNS = 3;

/** Two rows to a card. */
const tableOf = (cards: number) =>
  [
    "name,type,stance,recharge,test,description,success,success +2,boon 1,bane 1",
    ...Array.from({ length: cards }, (_, index) => [
      `Lunge ${index},melee,green,2,Strength,A long step.,weapon damage,weapon damage +2,self guarded 1,`,
      `Lunge ${index},melee,red,3,Strength,,weapon damage +2,weapon damage +4; exposed 1,recharge -1,fatigue +1`,
    ]).flat(),
  ].join("\n");

/** From choosing the file until its preview is drawn, and from Import until the result is. Leaves the world empty. */
async function timeImport(gm, cards: number) {
  const times = await gm.evaluate(async (text) => {
    const workshop = document.querySelector("#animusz-workshop");
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const time = async (begin, selector) => {
      const start = performance.now();
      begin();
      while (!workshop.querySelector(selector)) await frame();
      await frame();
      return performance.now() - start;
    };
    const input = workshop.querySelector("input[type=file]");
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "cards.csv"));
    input.files = transfer.files;
    const run = "[data-action=importCards]:enabled";
    const reading = await time(() => input.dispatchEvent(new Event("change", { bubbles: true })), run);
    const writing = await time(() => workshop.querySelector(run).click(), "[role=status]");
    return { writing, whole: reading + writing };
  }, tableOf(cards));
  await expect(gm.locator("#items [data-entry-id]")).toHaveCount(cards);
  await gm.evaluate(async () => void (await Item.deleteDocuments(game.items.map(({ id }) => id))));
  await expect(gm.locator("#items [data-entry-id]")).toHaveCount(0);
  return times;
}

test("importing cards", async ({ table }) => {
  const gm = await table.join("gm");
  await showSidebar(gm, "items");
  await gm.locator("[data-animusz=workshop]").click();
  await gm.locator("#animusz-workshop [data-action=chooseFile]").waitFor();
  // Loading the libraries would add to the small import, and flatter the large one.
  await timeImport(gm, 250);
  const [few, many] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    few.push(await timeImport(gm, 250));
    many.push(await timeImport(gm, 2500));
  }
  const medianOf = (runs, part) => median(runs.map((times) => times[part]));
  figure("Importing 250 cards", medianOf(few, "whole"), "ms");
  figure("Importing 2,500 cards", medianOf(many, "whole"), "ms");
  figure("2,500 cards against 250", medianOf(many, "whole") / medianOf(few, "whole"), "times", 12);
  figure("Saving alone, 2,500 against 250", medianOf(many, "writing") / medianOf(few, "writing"), "times", 12);
});
