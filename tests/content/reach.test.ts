import { expect, it } from "vitest";
import { isAimed, STANCES } from "../../src/rules";
import { content } from "../workshop/support";

it("every shipped face that is aimed says how far it reaches, and at how many", () => {
  const aimed = [...content.en.actions.values()].flatMap(({ name, system }) =>
    STANCES.flatMap((stance) => (isAimed(system[stance]) ? { name, ...system[stance] } : [])),
  );
  expect(aimed).not.toEqual([]);
  expect(aimed.filter(({ reach, targets, area }) => !reach || !(targets || area.band)).map(({ name }) => name)).toEqual(
    [],
  );
});
