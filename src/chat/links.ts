// Draws `[[/test …]]` as a link, in journals, descriptions and chat.
import { closest, createElement } from "../foundry/dom";
import { Refusal } from "../rules";
import { checkName, refusalText } from "../text/terms";
import { t } from "../text/translate";
import { askParty, rollText } from "./command";
import { LINK, parseTest, subjectText } from "./links-syntax";
import type { TestCall } from "./links-syntax";
import { followSkills, wordsFor } from "./links-words";

function caption({ check, opposedBy, mis, hidden }: TestCall): string {
  const name = checkName(check);
  if (opposedBy) return t("Check.opposed", { check: name, against: checkName(opposedBy) });
  if (hidden && !game.user.isGM) return name;
  const terms = [mis && t("Check.mis", { mis }), hidden && t("Link.hidden")].filter(Boolean);
  return terms.length ? `${name} (${terms.join(", ")})` : name;
}

/** Not a button: Foundry disables those on a sheet that the user may only read, as a journal is to a player. */
function control(action: "roll" | "ask", icon: string, tooltip: string, label = ""): HTMLElement {
  const link = createElement("a", { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { anLink: action, tooltipText: tooltip });
  if (!label) link.ariaLabel = tooltip;
  link.append(createElement("span", { className: `an-icon an-icon--${icon}` }), label);
  return link;
}

async function enricher([, written = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const text = written.trim();
  const link = createElement("span", { className: "animusz an-test-link" });
  link.dataset.test = text;
  try {
    const call = parseTest(text, await wordsFor());
    link.append(control("roll", "roll", t("Link.roll", { test: caption(call) }), label ?? caption(call)));
    if (game.user.isGM) link.append(control("ask", "party", t(call.opposedBy ? "Link.post" : "Link.ask")));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.classList.add("an-test-link--broken");
    link.append(control("roll", "warning", refusalText(error), label ?? (subjectText(text) || "/test")));
  }
  return link;
}

function activate(event: MouseEvent | KeyboardEvent): void {
  const pressed = !("key" in event) || event.key === "Enter" || event.key === " ";
  const link = closest(event.target, "[data-an-link]");
  const text = link?.parentElement?.dataset.test;
  if (!pressed || text === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  void (link?.dataset.anLink === "ask" ? askParty(text) : rollText(text, { dialog: event.shiftKey }));
}

export function addTestLinks(): void {
  followSkills();
  CONFIG.TextEditor.enrichers.push({
    // Foundry calls `onRender` only for an enricher with an id, which the types leave out.
    ...{ id: "animusz-test" },
    pattern: LINK,
    enricher,
    onRender(element) {
      element.addEventListener("click", activate);
      element.addEventListener("keydown", activate);
    },
  });
}
