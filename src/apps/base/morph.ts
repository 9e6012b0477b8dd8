// Brings the page in line with freshly rendered markup while keeping its elements, and with them the focus, the caret,
// scroll positions and running transitions.
//
//   data-key    tells the rows of a list apart (as do data-item-id, id and name)
//   data-stamp  an element whose stamp is unchanged is left alone, so its template may leave it empty
//   data-keep   the element's children are put there by code
import { isElement, isTag } from "../../foundry/dom";
import { rememberFocus } from "../../foundry/focus";

const EDITOR = "prose-mirror";
/** These can show something else than their markup says. */
const LIVE = `input, textarea, select, ${EDITOR}`;
const KEYS = ["data-key", "data-item-id", "id", "name", "data-action"];

/** What each editor was rendered from. Its own markup says nothing, since it redraws itself. */
const editorSources = new WeakMap<Element, string>();

export function noteEditors(fresh: Element): void {
  for (const editor of fresh.querySelectorAll(EDITOR)) {
    editorSources.set(editor, editor.outerHTML + String(Reflect.get(editor, "value")));
  }
}

function morphEditor(shown: Element, fresh: Element): void {
  const inUse = !shown.hasAttribute("toggled") || shown.hasAttribute("open");
  if (!inUse && editorSources.get(shown) !== editorSources.get(fresh)) shown.replaceWith(fresh);
}

function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const key = KEYS.find((name) => node.hasAttribute(name));
  return `${node.nodeName} ${key ? node.getAttribute(key) : (node.classList[0] ?? "")}`;
}

function morphAttributes(shown: Element, fresh: Element): void {
  const usersOwn = shown.localName === "details" ? "open" : "";
  // An element that took the focus over from a lost button would drop it with its tabindex.
  if (
    shown === shown.ownerDocument.activeElement &&
    !fresh.hasAttribute("tabindex") &&
    shown.hasAttribute("tabindex")
  ) {
    fresh.setAttribute("tabindex", "-1");
  }
  for (const name of shown.getAttributeNames()) {
    if (name !== usersOwn && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== usersOwn && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function morphChildren(shown: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const child of shown.childNodes) {
    const key = keyOf(child);
    if (!spare.get(key)?.push(child)) spare.set(key, [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => ({ child, kept: spare.get(keyOf(child))?.shift() }));
  for (const child of [...spare.values()].flat()) child.remove();

  let next = shown.firstChild;
  for (const { child, kept } of pairs) {
    // Moving an element would blur it, so it is the others that make way for the focused one.
    if (next && (kept === next || kept?.contains(shown.ownerDocument.activeElement))) next = kept.nextSibling;
    else shown.insertBefore(kept ?? child, next);
  }
  for (const { child, kept } of pairs) if (kept) morphNode(kept, child);
}

function morphElement(shown: Element, fresh: Element): void {
  morphAttributes(shown, fresh);
  if (!fresh.hasAttribute("data-keep")) morphChildren(shown, fresh);
}

const writesUnderWay = new WeakMap<Element, number>();

/** Keeps a field's value until it is written, so that quick clicks on a stepper build on one another. */
export async function holdWhile(field: Element, write: Promise<unknown>): Promise<void> {
  const count = (by: number): unknown => writesUnderWay.set(field, (writesUnderWay.get(field) ?? 0) + by);
  count(1);
  await write.finally(() => count(-1));
}

function morphField(shown: HTMLInputElement | HTMLTextAreaElement, fresh: typeof shown): void {
  const halfTyped = shown.ownerDocument.activeElement === shown && shown.value !== shown.defaultValue;
  const { value } = fresh;
  if (writesUnderWay.get(shown)) return;
  morphElement(shown, fresh);
  if (isTag(shown, "input")) shown.checked = shown.defaultChecked;
  if (!halfTyped && shown.type !== "file" && shown.value !== value) shown.value = value;
}

function morphNode(shown: Node, fresh: Node): void {
  if (!isElement(shown) || !isElement(fresh)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  const stamp = fresh.getAttribute("data-stamp");
  if (stamp && stamp === shown.getAttribute("data-stamp")) return;
  if (!shown.matches(LIVE) && shown.isEqualNode(fresh) && !shown.querySelector(LIVE)) return;
  if (shown.localName === EDITOR) morphEditor(shown, fresh);
  else if (isTag(shown, "input", "textarea") && isTag(fresh, "input", "textarea")) morphField(shown, fresh);
  else if (isTag(shown, "select") && isTag(fresh, "select")) {
    const { value } = fresh;
    morphElement(shown, fresh);
    if (shown.value !== value) shown.value = value;
  } else morphElement(shown, fresh);
}

/** Makes `shown` look like `fresh`, which is used up. */
export function morph(shown: Element, fresh: Element): void {
  const restoreFocus = rememberFocus(shown.ownerDocument);
  morphNode(shown, fresh);
  restoreFocus();
}
