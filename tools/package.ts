// `npm run package [-- --repository URL --tag vX.Y.Z]`: the zip and the manifest, in build/release/.
import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { messageOf } from "../sandbox/server/errors";
import { writeRelease } from "./package/release";

try {
  const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  for (const path of Object.values(writeRelease("dist", "build/release", values))) {
    console.log(`${path} (${Math.ceil(statSync(path).size / 1024)} KB)`);
  }
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
