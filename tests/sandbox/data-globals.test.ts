import { expect, test, vi } from "vitest";
import { installDataGlobals } from "../../sandbox/common/data-globals";

installDataGlobals();

test("Node can clean and validate data with a system's model", () => {
  const { NumberField, StringField } = foundry.data.fields;
  class Gear extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return { count: new NumberField({ min: 0, initial: 1 }), size: new StringField({ choices: ["small"] }) };
    }
  }
  expect(new Gear({ size: "small", stray: true }).toObject()).toEqual({ count: 1, size: "small" });
  expect(() => new Gear({ size: "huge" })).toThrow("size: huge is not a valid choice");
});

test("a field that is not modelled throws by name", () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(() => foundry.data.fields.AngleField).toThrow("does not model foundry.data.fields.AngleField");
  expect(log).toHaveBeenCalledOnce();
  log.mockRestore();
});
