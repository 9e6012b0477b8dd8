import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { type Host, HOST_GLOBAL } from "../common/host";
import type { JoinData } from "../common/protocol";
import { messageOf } from "./errors";

interface Site {
  host: Host;
  clientDir: string;
  systemDir: string;
  systemId: string;
  joinData(): JoinData;
}

/** Foundry's icons are not ours to ship, so one plain shape stands in for those that it names by default. */
const CORE_ICON = /^\/icons\/svg\/(mystery-man|item-bag|aura|dice-target|book|skull|unconscious|sleep|daze|d20)\.svg$/;
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" rx="8" fill="#555"/><path d="M32 14l18 18-18 18-18-18z" fill="#ddd"/></svg>`;

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}

/** Refuses pages of other sites, which a browser would otherwise let talk to a local server. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

export function routes({ host, clientDir, systemDir, systemId, joinData }: Site): RequestListener {
  const client = sirv(clientDir, { dev: true, etag: true, extensions: [] });
  const system = sirv(systemDir, { dev: true, etag: true, extensions: [] });
  const systemRoot = `/systems/${systemId}`;
  const page = (): string =>
    readFileSync(join(clientDir, "index.html"), "utf8").replace(
      "<head>",
      `<head><script>globalThis.${HOST_GLOBAL} = ${JSON.stringify(host)};</script>`,
    );

  const route: RequestListener = (request, response) => {
    const [url = ""] = (request.url ?? "").split("?");
    const path = url.startsWith(`${host.prefix}/`) ? url.slice(host.prefix.length) : undefined;
    const missing = (): void => send(response, 404, "text/plain", `Not found: ${url}`);
    if (!isLocal(request)) send(response, 403, "text/plain", "The sandbox answers on this computer only.");
    else if (url === "/favicon.ico") response.writeHead(204).end();
    else if (["/", host.prefix, `${host.prefix}/`].includes(url)) {
      response.writeHead(302, { Location: `${host.prefix}/join` }).end();
    } else if (!path) missing();
    else if (path === "/join" || path === "/game") send(response, 200, "text/html", page());
    else if (path === "/api/join") send(response, 200, "application/json", JSON.stringify(joinData()));
    else if (CORE_ICON.test(path)) send(response, 200, "image/svg+xml", PLACEHOLDER);
    else {
      const inSystem = path.startsWith(`${systemRoot}/`);
      request.url = inSystem ? path.slice(systemRoot.length) : path;
      (inSystem ? system : client)(request, response, missing);
    }
  };

  return (request, response) => {
    try {
      route(request, response);
    } catch (error) {
      send(response, 500, "text/plain", messageOf(error));
    }
  };
}
