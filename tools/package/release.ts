// The two files that Foundry installs a system from.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const ZIP = "animusz.zip";
const MANIFEST = "system.json";
/** LevelDB's lock and its diary, which it makes anew. */
const LITTER = /(^|\/)(LOCK|LOG|LOG\.old)$/;

/** Where a release is published. */
export interface Home {
  /** The address of a repository that keeps releases as GitHub does. */
  repository?: string;
  tag?: string;
}

/** Without a repository there are no addresses, and Foundry then does not look for updates. */
function addresses(version: string, { repository, tag = `v${version}` }: Home): Record<string, string> {
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but system.json is at version ${version}.`);
  if (repository === undefined) return {};
  if (!/^https?:\/\/[^/\s@]+\/[^\s?#]+$/.test(repository)) {
    throw new Error(`"${repository}" is not the web address of a repository.`);
  }
  const url = repository.replace(/(\.git)?\/*$/, "");
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/${MANIFEST}`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

/** Writes the zip of a built system, and beside it the same manifest as it holds. Returns their paths. */
export function writeRelease(built: string, out: string, home: Home = {}): { zip: string; manifest: string } {
  const source: { version: string } = JSON.parse(readFileSync(join(built, MANIFEST), "utf8"));
  const manifest = Buffer.from(`${JSON.stringify({ ...source, ...addresses(source.version, home) }, null, 2)}\n`);
  const files = readdirSync(built, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !LITTER.test(path) && statSync(join(built, path)).isFile())
    .sort()
    .map((path) => [path, path === MANIFEST ? manifest : readFileSync(join(built, path))]);

  const paths = { zip: join(out, ZIP), manifest: join(out, MANIFEST) };
  mkdirSync(out, { recursive: true });
  writeFileSync(paths.zip, zipSync(Object.fromEntries(files), { level: 9 }));
  writeFileSync(paths.manifest, manifest);
  return paths;
}
