import { test } from "../support";
import { playMainJob } from "./main-job";

test("the main job", { tag: ["@generations", "@variants", "@foundry"] }, ({ table }) => playMainJob(table));
