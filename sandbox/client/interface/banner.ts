import { el } from "../applications/dom";
import { say } from "../applications/words";
import { host } from "../core/globals";

export function banner(userName?: string): HTMLElement {
  return el(
    "header",
    { id: "banner" },
    el("strong", {}, say("banner.title")),
    el("span", {}, say("banner.text", { generation: host.generation })),
    userName ? el("b", {}, userName) : null,
  );
}
