import { expect, it } from "vitest";
import { newEffect, newRequirement } from "../../src/rules";
import { cell } from "./support";

it.each([
  ["success", "deflect 2; absorb 3", "requirements", "ranged attack"],
  ["sukces", "odbicie 2; pochłonięcie 3", "wymagania", "atak dystansowy"],
])("a reaction's phrases are read under %s", (line, effects, requirements, attack) => {
  const wards = [newEffect("deflect", { amount: 2 }), newEffect("absorb", { amount: 3 })];
  expect(cell(line, effects)).toMatchObject({ face: { success: [{ effects: wards }] }, reasons: [] });
  const requires = { checked: [newRequirement("rangedAttack")] };
  expect(cell(requirements, attack)).toMatchObject({ face: { requires }, reasons: [] });
});
