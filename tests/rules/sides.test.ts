import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { sidesOf } from "../../src/rules/effects/sides";
import { mapAround } from "./map";
import { effect, hero, line, meter, npc, refusal, talent } from "./table";

const FIGHT = { clock: { fight: "f", rounds: { f: 1 } } };

function cast(more = {}) {
  const all = [
    hero("ada", { party: "ours", ...more }),
    hero("bo", { party: "ours", state: { wounds: 99 }, ...more }),
    hero("rival", { party: "theirs", ...more }),
    npc("rook", more),
    npc("wolf", more),
    npc("rat", { state: { wounds: 99 }, ...more }),
  ];
  return { all, find: (uuid) => all.find((one) => one.uuid === uuid) };
}

const named = (members) =>
  ["allies", "enemies"].map((which) => members.flatMap(({ uuid, side }) => (side === which ? uuid : [])).join(" "));

test("8.11 with no map a party is a side and NPCs are one, and only enemies who stand count", () => {
  const { all, find } = cast(FIGHT);
  expect(named(sidesOf(find("ada"), all))).toEqual(["ada bo", "rook wolf"]);
  expect(named(sidesOf(find("rook"), all))).toEqual(["rook wolf rat", "ada rival"]);
});

test("8.11 on a map disposition decides, for those in the fight who can be seen, however far off", () => {
  const { all, find } = cast(FIGHT);
  const map = mapAround("ada", { ada: 0, bo: 1, rook: 99, wolf: 2, rival: 3 }, find, { unseen: ["wolf"] });
  const fighters = all.filter(({ uuid }) => uuid !== "rival");
  expect(named(sidesOf(find("ada"), fighters, map))).toEqual(["ada bo", "rook"]);
  map.figures.find(({ uuid }) => uuid === "rook").side = "allies";
  expect(named(sidesOf(find("ada"), fighters, map))).toEqual(["ada bo rook", ""]);
});

test("8.11 outside a fight a side is those who are near", () => {
  const { find } = cast();
  const map = mapAround("ada", { ada: 0, rival: 6, rook: 7, wolf: 6 }, find);
  expect(named(sidesOf(find("ada"), [find("bo")], map))).toEqual(["ada rival", "wolf"]);
});

test("8.11 a character's own mark can fall on their enemies", () => {
  const rage = meter("rage", 3, line(1, effect("stress", "enemies", 2)));
  const all = [npc("rook", { talents: [talent("fury", "tactics", { meters: [rage] })], ...FIGHT }), hero("ada", FIGHT)];
  const draft = rules.openDraft((uuid) => all.find((one) => one.uuid === uuid), "act");
  draft.sidesAround = (character) => sidesOf(character, all);
  rules.moveMeter(draft, draft.find("rook"), rules.meterField("rage"), 1);
  expect(["rook", "ada"].map((uuid) => draft.find(uuid).state.stress)).toEqual([0, 2]);
});

test("8.11 an effect that nobody plays cannot name a side", () => {
  expect(refusal(() => rules.checkedEffects([effect("damage", "enemies", 3)]))).toBe("effectNeedsCard");
});
