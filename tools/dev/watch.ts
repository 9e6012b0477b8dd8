import { existsSync, readdirSync, statSync, watch } from "node:fs";
import type { FSWatcher } from "node:fs";

/** An editor's save is several events. */
const QUIET_MS = 80;

/**
 * Calls back with the paths that changed under some folders, one batch at a time. It watches each folder by itself:
 * on Linux, Node's recursive watch loses a file that an editor saves by replacing it.
 */
export function watchFolders(roots: readonly string[], onChange: (paths: string[]) => Promise<void>): void {
  const changed = new Set<string>();
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let work = Promise.resolve();

  const foldersIn = (root: string): string[] => [
    root,
    ...readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? foldersIn(`${root}/${entry.name}`) : [],
    ),
  ];

  function note(path: string): void {
    changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const paths = [...changed];
      changed.clear();
      if (paths.some((one) => existsSync(one) && statSync(one).isDirectory())) listen();
      work = work.then(() => onChange(paths));
    }, QUIET_MS);
  }

  function listen(): void {
    for (const watcher of watchers) watcher.close();
    watchers = roots.flatMap(foldersIn).map((folder) => watch(folder, (_event, name) => note(`${folder}/${name}`)));
  }

  listen();
}
