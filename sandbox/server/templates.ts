import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Server } from "socket.io";

/** Foundry sends templates over the socket, so a tab that is cut off gets none. A missing one is answered with null. */
export function serveTemplates(io: Server, systemDir: string, systemId: string): void {
  const root = `systems/${systemId}/`;
  const read = (asked: unknown): string | null => {
    const path = posix.normalize(String(asked).replace(/[\\\0]/g, "/"));
    const file = join(systemDir, path.slice(root.length));
    const found = path.startsWith(root) && statSync(file, { throwIfNoEntry: false })?.isFile();
    return found ? readFileSync(file, "utf8") : null;
  };
  io.on("connection", (socket) =>
    socket.on("template", (path: unknown, answer: (text: string | null) => void) => answer(read(path))),
  );
}
