import { expect, it, vi } from "vitest";
import { failuresOf } from "../../tools/checks";

it("runs every check though one fails, and shows the output of that one alone", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const shown = vi.spyOn(console, "error").mockImplementation(() => {});
  const commands = ["echo first && exit 1", "echo fine", "exit 0", "echo last && exit 3"];
  expect((await failuresOf(commands)).sort()).toEqual([commands[0], commands[3]]);
  expect(shown.mock.calls.map(([text]) => text.trim()).sort()).toEqual(["first", "last"]);
  vi.restoreAllMocks();
});
