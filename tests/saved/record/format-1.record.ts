// What version 0.1.0 saves and promises. RELEASE is a built checkout of it.
import { readFileSync } from "node:fs";
import { test } from "../../support";
import { examplesIn, namesInUse } from "../promises";
import { atRest, castOf, play, save, send, startFight, step } from "./stage";

const { RELEASE } = process.env;
test.skip(!RELEASE, "RELEASE is not set");
test.use({ systemDir: `${RELEASE}/dist`, seed: `${RELEASE}/build/demo-world.json` });

test("a world left in mid-fight", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("Player 1");
  const cast = await castOf(gm);
  const { "Halszka Ironside": halszka, "Jarek Kuna": jarek, "Sergeant Rook": rook, Bruiser: bruiser } = cast;
  const order = ["Deserter (1)", "Halszka Ironside", "Sergeant Rook", "Deserter (2)", "Jarek Kuna", "Deserter (3)"];
  await startFight(gm, [...order, "Bruiser"]);
  await step(gm, "nextRound");
  for (const [actor, condition, rounds] of [
    [jarek, "inspired", 1],
    [jarek, "guarded", 3],
    [bruiser, "exposed", 1],
    [bruiser, "shaken", 3],
  ])
    await send(gm, { kind: "condition", actor, condition, rounds });

  // A hit that is applied, one that waits, a miss that Animusz can mend, and a shove that waits for its answer.
  await send(gm, { kind: "apply", message: await play(gm, rook, "strike", [halszka], 5) });
  await play(player, halszka, "overhead-blow", [rook], 5);
  await play(player, halszka, "strike", [cast["Deserter (3)"]], 2);
  await play(gm, cast["Deserter (2)"], "shove", [halszka], 2);
  for (let turn = 0; turn < 3; turn++) await step(gm, "nextTurn");
  save("format-1-fight", await atRest(table));
});

test("what macros and links may name", async ({ table }) => {
  const examples = Object.fromEntries(examplesIn(readFileSync(`${RELEASE}/docs/macros.md`, "utf8")));
  save("promises", { ...(await namesInUse(await table.join("gm"))), examples });
});
