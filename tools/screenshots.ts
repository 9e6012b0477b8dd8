// `npm run screenshots -- [pattern]`: draws the scenes whose names match, such as `pl/hero` or `docs`, or else all.
import { ensureChromium } from "./chromium";
import { run } from "./run";

delete process.env.FOUNDRY_URL;
process.env.SCENES = process.argv.slice(2).join("|");

const drawn = ensureChromium() && run("npm run -s build") && run("playwright test --config tests/scenes/config.ts");
process.exit(drawn ? 0 : 1);
