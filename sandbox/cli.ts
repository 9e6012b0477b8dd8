import { fail, launch } from "./launch";

launch(process.argv.slice(2), async () => (await import("./build")).buildSandbox()).catch(fail);
