import { closest, isTag } from "../../foundry/dom";

/** The arrows step through the rows, keeping to one kind of button. Down or Enter leads from the search to the first. */
export function moveThroughRows(event: KeyboardEvent): void {
  const { key, target } = event;
  const content = closest(target, ".window-content");
  const [row, search] = [closest(target, "li[data-key]"), content?.querySelector<HTMLElement>("[type=search]")];
  const leavesSearch = isTag(target, "input") && (key === "ArrowDown" || key === "Enter");
  if (!leavesSearch && !(row && (key === "ArrowDown" || key === "ArrowUp"))) return;
  event.preventDefault();
  event.stopPropagation();

  const next = row?.[key === "ArrowUp" ? "previousElementSibling" : "nextElementSibling"];
  const reached = row ? next : content?.querySelector("li[data-key]");
  const action = closest(target, "[data-action]")?.dataset.action;
  const buttons = [...(reached?.querySelectorAll("button") ?? [])];
  // From the search it is the row's first way to take the thing, or else its name.
  const button = row ? buttons.find(({ dataset }) => dataset.action === action) : buttons[1];
  (button ?? buttons[0] ?? (key === "ArrowUp" ? search : undefined))?.focus();
}
