import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { dosing } from "../../src/rules/cards/dosing";
import { mapAround } from "./map";
import { effect, face, gear, hero, line, npc, Table } from "./table";

const use = face({ success: [line(0, effect("heal", "self", 4))] });
const draught = gear("draught", { usable: true, consumed: true, use });
const hurt = (wounds) => ({ state: { wounds } });
const sickbay = () =>
  new Table(
    hero("a", { gear: [draught], ...hurt(9) }),
    hero("down", hurt(20)),
    hero("up", hurt(9)),
    npc("foe", hurt(20)),
  );

function attempt(table, targets) {
  const user = table.load("a");
  return { card: dosing(rules.asCard(user.gear[0]), user, targets.map(table.load)), targets };
}

test.each([
  [["down"], [9, 16, 9, 20]],
  [[], [5, 20, 9, 20]],
  [["up"], [5, 20, 9, 20]],
  [["foe"], [5, 20, 9, 20]],
  [
    ["down", "up"],
    [5, 20, 9, 20],
  ],
])("8.7 a draught used with %j targeted leaves the wounds %j", (targets, wounds) => {
  const table = sickbay();
  table.play("a", attempt(table, targets));
  expect(["a", "down", "up", "foe"].map((id) => table.state(id).wounds)).toEqual(wounds);
  expect(table.load("a").gear[0].quantity).toBe(0);
});

test("8.7 a draught is given only to one who is engaged", () => {
  const table = sickbay();
  const map = mapAround("a", { a: 0, down: 4 }, table.load);
  expect(table.plan("a", { ...attempt(table, ["down"]), map }).refusals).toMatchObject([{ reason: "outOfReach" }]);
});
