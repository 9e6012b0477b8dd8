import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import { mapAround } from "./map";
import { damage, feat, five, hero, line, modifier, npc, refusal, Table, talent, talented } from "./table";

const area = (band, around = "target", whom = "everyone") => ({ band, around, whom });
const DOWN = { state: { wounds: 99 } };

/** Ada stands at 0. `places` may leave anyone out, who then has no token. */
function plan(face, chosen, places, { type = "special", user = hero("ada"), down = "", ...options } = {}) {
  const find = (uuid) => (uuid === "ada" ? user : (uuid === "ally" ? hero : npc)(uuid, uuid === down ? DOWN : {}));
  return rules.planTest({
    character: user,
    card: feat({ success: [line(0, damage(1))], ...face }, { type }),
    targets: chosen.map(find),
    map: mapAround("ada", places && { ada: 0, ...places }, find, options),
  });
}
const reasons = (...given) => plan(...given).refusals.map(({ reason }) => reason);
const hit = (...given) => plan(...given).targets.map(({ uuid }) => uuid);
const added = (...given) =>
  plan(...given)
    .built.parts.slice(1)
    .map(({ source, count }) => `${source} ${count}`);

test("4.11 each band ends where the GM says, and a part of a space is rounded", () => {
  const bands = (limits, ...spaces) => spaces.map((each) => rules.bandOf(each, limits)).join(" ");
  expect(bands(rules.USUAL_BANDS, 0, 1, Math.SQRT2, 1.5, 6, 7, 24, 25)).toBe(
    "engaged engaged engaged near near far far beyond",
  );
  expect(bands({ engaged: 2, near: 3, far: 4 }, 2, 3, 4, 5)).toBe("engaged near far beyond");
});

test("4.11 a target out of reach is named, with both distances", () => {
  expect(plan({ reach: "near" }, ["wolf", "boar"], { wolf: 6, boar: 7 }).refusals).toEqual([
    { reason: "outOfReach", details: { name: "boar", distance: "far", reach: "near" } },
  ]);
  expect(reasons({ reach: "engaged" }, ["ada"], {})).toEqual([]);
});

test("4.11 without tokens nothing is out of reach, though targets are still counted", () => {
  const face = { reach: "engaged", targets: 1 };
  expect(reasons(face, ["wolf"], undefined)).toEqual([]);
  expect(reasons(face, ["wolf"], { boar: 9 })).toEqual([]);
  expect(reasons(face, ["wolf", "wolf"], undefined)).toEqual([]);
  expect(reasons(face, ["wolf", "boar"], undefined)).toEqual(["tooManyTargets"]);
});

test("4.11 a card that names no reach or targets is as free as ever", () => {
  const shot = [{}, ["wolf", "boar", "rat"], { wolf: 1, boar: 9, rat: 99 }, { type: "ranged" }];
  expect([reasons(...shot), added(...shot)]).toEqual([[], []]);
});

test("4.11 a shot is harder at a far target, and while a standing enemy is engaged", () => {
  const shot = (chosen, places, more) => added({ reach: "far" }, chosen, places, { type: "ranged", ...more });
  expect(shot(["wolf"], { wolf: 6, ally: 1 })).toEqual([]);
  expect(shot(["wolf", "boar"], { wolf: 6, boar: 7 })).toEqual(["longShot 1"]);
  expect(shot(["wolf"], { wolf: 7, rat: -1 })).toEqual(["longShot 1", "engaged 1"]);
  expect(shot(["wolf"], { wolf: 6, rat: 1 }, { down: "rat" })).toEqual([]);
  expect(shot(["wolf"], { wolf: 6, rat: 1 }, { unseen: ["rat"] })).toEqual([]);
  expect(added({ reach: "engaged" }, ["wolf"], { wolf: 1 }, { type: "ranged" })).toEqual([]);
  expect(added({ reach: "far" }, ["wolf"], { wolf: 9, rat: 1 })).toEqual([]);
});

test("5.4 a modifier can ask for a distance or for engagement, and gets neither without a map", () => {
  const modifiers = [modifier("fortune", 1, { distance: "near" }), modifier("trait", 2, { engagement: "free" })];
  const user = talented("ada", [talent("eye", "tactics", { modifiers })]);
  const at = (places) => added({}, ["wolf"], places, { user });
  expect([{ wolf: 3 }, { wolf: 9 }, { wolf: 1 }, undefined].map(at)).toEqual([
    ["talent 1", "talent 2"],
    ["talent 2"],
    [],
    [],
  ]);
});

test("4.11 an area catches those around its centre, but not its user, the unseen or fallen enemies", () => {
  const places = { wolf: 1, ally: 2, boar: 3, rat: 1, bat: 2 };
  const more = { down: "rat", unseen: ["bat"] };
  expect(hit({ area: area("engaged") }, ["wolf"], places, more)).toEqual(["wolf", "ally"]);
  expect(hit({ area: area("near", "target", "enemies") }, ["wolf"], places, more)).toEqual(["wolf", "boar"]);
  expect(hit({ area: area("near", "self", "allies") }, [], places, { down: "ally" })).toEqual(["ally"]);
  expect(hit({ area: area("near") }, [], places)).toEqual([]);
});

test("4.11 an area with a limit takes the chosen first, then the nearest", () => {
  const face = { area: area("near", "self"), targets: 2 };
  const places = { wolf: 5, boar: 3, rat: -2 };
  expect([hit(face, [], places), hit(face, ["wolf"], places)]).toEqual([
    ["rat", "boar"],
    ["wolf", "rat"],
  ]);
});

test("4.11 only an area's centre must be in reach, and the others chosen must be in the area", () => {
  const face = { reach: "near", area: area("engaged") };
  expect(reasons(face, ["wolf", "boar"], { wolf: 6, boar: 7 })).toEqual([]);
  expect(reasons(face, ["wolf", "boar"], { wolf: 6, boar: 2 })).toEqual(["outsideArea"]);
  expect(reasons(face, ["boar"], { wolf: 6, boar: 7 })).toEqual(["outOfReach"]);
  expect([hit(face, ["wolf", "boar"], undefined), reasons(face, ["wolf", "boar"], undefined)]).toEqual([
    ["wolf", "boar"],
    [],
  ]);
});

test("4.12 a card rolled with no target is given one once, and its damage then lands", () => {
  const table = new Table(hero("ada"), npc("foe"));
  const card = feat({ success: [line(0, damage(3))] }, { type: "special" });
  const action = table.play("ada", { card, faces: five(5) });
  expect(table.state("foe").wounds).toBe(0);
  const aim = (draft, rolled) =>
    rules.addTargets(rolled, rules.planTargets(rolled, draft.find("ada"), [draft.find("foe")]), {});
  table.amend(action, aim);
  expect(table.state("foe").wounds).toBe(3);
  expect(refusal(() => table.amend(action, aim))).toBe("alreadyAimed");
});
