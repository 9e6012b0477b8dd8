import sanitizeHtml from "sanitize-html";
import { childrenOf, type DocumentName, DOCUMENTS } from "../common/document-types";
import { type Data, isPlainObject } from "../common/objects";
import { ForcedReplacement, readChange } from "../common/operators";
import type { Manifest } from "../common/protocol";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...["button", "input", "label", "select", "option", "details", "summary", "img", "del", "ins"],
  ],
  allowedAttributes: {
    "*": ["class", "id", "style", "title", "role", "lang", "data-*", "aria-*"],
    a: ["href", "target", "rel", "draggable"],
    button: ["type", "name", "value", "disabled"],
    details: ["open"],
    img: ["src", "alt", "width", "height"],
    input: ["type", "name", "value", "checked", "disabled", "placeholder"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  parseStyleAttributes: false,
};

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  Folder: ["description"],
  JournalEntryPage: ["text.content"],
};

function sanitizeAt(value: unknown, [head, ...rest]: string[]): unknown {
  if (value instanceof ForcedReplacement) {
    return new ForcedReplacement(sanitizeAt(value.value, head === undefined ? [] : [head, ...rest]));
  }
  if (head === undefined) return typeof value === "string" ? sanitizeHtml(value, ALLOWED) : value;
  if (Array.isArray(value)) return head === "*" ? value.map((item) => sanitizeAt(item, rest)) : value;
  if (!isPlainObject(value)) return value;
  for (const [name, inner] of Object.entries(value)) {
    if (head === "*" || readChange(name, inner).key === head) value[name] = sanitizeAt(inner, rest);
  }
  return value;
}

/** Cleans, in place, core's HTML and the system fields that the manifest lists. No other string is touched. */
export function sanitize(manifest: Manifest, name: DocumentName, type: unknown, data: Data): void {
  const listed = manifest.documentTypes?.[name]?.[String(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[name] ?? []), ...listed.map((field) => `system.${field}`)]) {
    sanitizeAt(data, path.split("."));
  }
  for (const child of DOCUMENTS[name].embedded) {
    const children = childrenOf(data, child);
    if (Array.isArray(children)) for (const source of children) sanitize(manifest, child, source.type, source);
  }
}
