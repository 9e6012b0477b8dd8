// `npm run test:foundry`, aimed at a sandbox that stands where a licensed server would.
import { execFile } from "node:child_process";
import { expect, type Table, test } from "../support";

function runAgainst(table: Table) {
  const command = ["--import", "tsx", "tools/test-foundry.ts", "ui-chat", `--output=${test.info().outputPath()}`];
  const env = { ...process.env, FOUNDRY_URL: table.url, FOUNDRY_GM: "Keeper", FOUNDRY_PASSWORD: "", FORCE_COLOR: "0" };
  return new Promise<{ failed: boolean; output: string }>((resolve) => {
    execFile(process.execPath, command, { env }, (error, out, err) => resolve({ failed: !!error, output: out + err }));
  });
}

const world = (title: string) => ({ title, users: [{ name: "Keeper", role: 4 }], messages: [{ content: "Kept" }] });

test.describe("a scratch world", () => {
  test.use({ seed: world("Spare [scratch]") });

  test(
    "is tested in, with users made for the purpose, and left as it was found",
    { tag: "@seldom" },
    async ({ table }) => {
      const made = new Set();
      table.server.intercept((request) => void (request.action === "create" && made.add(request.documentName)));
      const { failed, output } = await runAgainst(table);
      expect(failed, output).toBe(false);
      expect([...made]).toEqual(expect.arrayContaining(["User", "ChatMessage"]));
      expect(table.server.world()).toMatchObject({ users: [{ name: "Keeper" }], messages: [{ content: "Kept" }] });
    },
  );
});

test.describe("any other world", () => {
  test.use({ seed: world("Starting from scratch") });

  test("is refused untouched", async ({ table }) => {
    const before = table.server.world();
    const { failed, output } = await runAgainst(table);
    expect(output).toContain('Refusing to test in "Starting from scratch"');
    expect(failed).toBe(true);
    expect(table.server.world()).toEqual(before);
  });
});
