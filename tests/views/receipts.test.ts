import { inEachLanguage } from "./harness";
import { expect, test } from "vitest";
import { receiptView } from "../../src/chat/test-receipt";
import { changeRows, rowsText } from "../../src/text/changes";
import {
  armour,
  card as plainCard,
  effect,
  feat,
  five,
  hero,
  line,
  modifier,
  npc,
  Table,
  talent,
  talented,
  weapon,
} from "../rules/table";

const blow = (amount) => effect("weaponDamage", "target", amount);
const flat = (amount) => effect("damage", "target", amount);
const keen = (id, amount) => talent(id, "tactics", { modifiers: [modifier("damage", amount)] });
const plain = (rows) => rows.map(({ name, text }) => `${name}: ${text}`.replaceAll("\u00a0", " "));

inEachLanguage((lang) => {
  const either = (en, pl) => ({ en, pl })[lang];
  const viewOf = (table, { test, receipt }) => receiptView(test, receipt, table.load, table.session);

  test("the damage to each target is a sum of weapon, lines, talents and armour that ends on the Life lost", () => {
    const table = new Table(
      talented("a", [keen("Cleave", 1), keen("Fury", 2)], { weapons: [weapon("Axe", 5)] }),
      npc("knight", { armours: [armour("mail", { armour: 3 })] }),
      npc("thug"),
    );
    const card = feat({ success: [line(0, blow(1))], boons: [line(1, flat(2))] });
    const action = table.play("a", { card, targets: ["knight", "thug"], faces: five(3, { boons: 1 }) });
    expect(plain(viewOf(table, action).damage)).toEqual(
      either(
        [
          "knight: Axe 5 + line 1 + Cleave 1 + Fury 2 − armour 3 + line 2 = 8",
          "thug: Axe 5 + line 1 + Cleave 1 + Fury 2 + line 2 = 11",
        ],
        [
          "knight: Axe 5 + linia 1 + Cleave 1 + Fury 2 − pancerz 3 + linia 2 = 8",
          "thug: Axe 5 + linia 1 + Cleave 1 + Fury 2 + linia 2 = 11",
        ],
      ),
    );
    expect(["knight", "thug"].map((id) => table.state(id).wounds)).toEqual([8, 11]);
  });

  test("healing is told as the Life gained, even where wounds exceed a Life that has shrunk, and once for all alike", () => {
    const table = new Table(hero("a"), hero("b", { state: { wounds: 22 } }), hero("c", { state: { wounds: 9 } }));
    const card = plainCard({ success: [line(0, effect("heal", "target", 4))] });
    const { receipt } = table.play("a", { card, targets: ["b", "c"] });
    expect(rowsText(changeRows(receipt.changes))).toEqual([either("b, c: Life +4", "b, c: Życie +4")]);
  });

  test("armour stops only what it can, and damage of one part needs no sum", () => {
    const table = new Table(hero("a"), npc("n", { armours: [armour("plate", { armour: 3 })] }));
    const rows = (effects) =>
      plain(
        viewOf(table, table.play("a", { card: feat({ success: [line(0, effects)] }), targets: ["n"], faces: five(3) }))
          .damage,
      );
    expect(rows(blow(0))).toEqual([either("n: Bare hands 2 − armour 1 = 1", "n: Gołe ręce 2 − pancerz 1 = 1")]);
    expect(rows(flat(4))).toEqual([]);
  });

  test.for([
    ["a better line", [flat(7)], /7.* instead$|^n: zamiast tego.*7/],
    ["a line that spares the target", [], /no effect instead|zamiast tego bez skutku/],
  ])("what waits after an applied outcome has changed to %s is said", ([, better, said]) => {
    const table = new Table(hero("a"), npc("n"));
    const card = feat({ success: [line(0, flat(3)), line(1, ...better)] });
    const action = table.play("a", { card, targets: ["n"], faces: five(3) });
    expect(viewOf(table, action).waiting).toBe(null);
    // As in a whispered test, whose dice a player can add to but whose outcome only the GM applies.
    const { receipt } = action;
    table.copy().animusz(action, "a", 2);
    expect(plain(viewOf(table, { ...action, receipt }).waiting.rows)[0]).toMatch(said);
  });
});
