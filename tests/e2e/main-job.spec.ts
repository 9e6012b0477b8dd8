import { test } from "../support";
import { playMainJob } from "./main-job";

test("the main job", { tag: ["@generations", "@variants", "@foundry"] }, ({ table }) => playMainJob(table));

test("the main job with the sheet detached", ({ table }) => playMainJob(table, { detached: true }));
