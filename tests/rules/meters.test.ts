import { expect, test } from "vitest";
import * as rules from "../../src/rules";
import {
  advance,
  card,
  career,
  effect,
  feat,
  fill,
  five,
  hero,
  line,
  meter,
  party,
  refusal,
  stress,
  Table,
  talent,
  talented,
  tracker,
} from "./table";

const priest = (meters, state = {}) => hero("a", { career: career("priest", [], { meters }), state });
const doing = (...effects) => ({ card: card({ success: [line(0, ...effects)] }) });
const fired = ({ receipt }) => receipt.marks.map(({ who = "tension", at }) => `${who} ${at}`);

test("11.1 meters that move one another fire each mark once, and Undo takes it all back", () => {
  const table = new Table(
    priest([meter("favour", 5, line(1, fill("favour", -5), advance("doom", 1), stress(1, "self")))]),
    party(["a"], { marks: [line(1, effect("tension", "party", -1), fill("favour", 1, "party"))] }),
    tracker("doom", { marks: [line(1, advance("doom", -1), effect("tension", "party", 1))] }),
  );
  const before = table.snapshot();
  const action = table.play("a", doing(fill("favour", 1)));
  expect(fired(action)).toEqual(["a 1", "doom 1", "tension 1"]);
  expect(table.state("a")).toMatchObject({ stress: 1, meters: { favour: 1 } });
  table.undo(action);
  expect(table.snapshot()).toEqual(before);
});

test("11.1 neither a move down nor a mark's own push fires a mark", () => {
  const marks = [line(2, advance("chase", 2)), line(3, stress(1))];
  const table = new Table(hero("a"), party(["a"]), tracker("chase", { marks }));
  expect(fired(table.play("a", doing(advance("chase", 2))))).toEqual(["chase 2"]);
  expect(fired(table.play("a", doing(advance("chase", -2))))).toEqual([]);
  expect([table.state("chase").progress, table.state("a").stress]).toEqual([2, 0]);
});

test("11.2 a meter fills to its length, and Undo replays what was clamped", () => {
  const name = "Krew smoka. 2";
  const table = new Table(priest([meter(name, 5)]));
  const value = () => rules.read(table.load("a"), rules.meterField(name));
  const first = table.play("a", doing(fill(name, 4)));
  table.play("a", doing(fill(name, 4)));
  expect(value()).toBe(5);
  table.undo(first);
  expect(value()).toBe(4);
  expect(rules.meterIdentifier(rules.meterField(name))).toBe(name);
});

test("11.2 it is a cost, which one without the meter or with too little cannot pay", () => {
  const spell = { card: card({ costs: [fill("power", 2)] }) };
  const tableWith = (meters, power) => new Table(priest(meters, { meters: { power } }));
  expect(refusal(() => tableWith([], 3).play("a", spell))).toBe("cannotPay");
  expect(refusal(() => tableWith([meter("power", 5)], 1).play("a", spell))).toBe("cannotPay");
  expect(refusal(() => tableWith([meter("power", 1)], 3).play("a", spell))).toBe("cannotPay");
  const table = tableWith([meter("power", 5)], 3);
  table.play("a", spell);
  expect(table.state("a").meters).toEqual({ power: 1 });
});

test("11.2 only a working talent gives a meter, and of two with one name the longer counts", () => {
  const gifts = [3, 6, 9].map((max) => talent(`gift${max}`, "tactics", { meters: [meter("power", max)] }));
  expect(rules.personalMeters(talented("a", gifts))).toEqual([meter("power", 6)]);
});

test("11.3 a test moves a tracker once, however it is settled, and its marks fall on the party", () => {
  const table = new Table(hero("a"), hero("b"), party(["a", "b"]), tracker("chase", { marks: [line(2, stress(1))] }));
  const dash = feat({ success: [line(0, advance("chase", 1)), line(1, advance("chase", 2))] });
  const action = table.play("a", { card: dash, faces: five(3), scope: "user" });
  expect(table.state("chase").progress).toBe(1);
  table.apply(table.animusz(action, "a", 2));
  expect([table.state("chase").progress, table.state("a").stress, table.state("b").stress]).toEqual([2, 1, 1]);
});
