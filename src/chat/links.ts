// Draws `[[/test …]]` and `[[/effect …]]` as links, in journals, descriptions and chat.
import { closest, createElement } from "../foundry/dom";
import { Refusal } from "../rules";
import type { Stakes } from "../rules";
import { addedDiceText, looseText, stakeRows } from "../text/stakes";
import { checkName, refusalText } from "../text/terms";
import { t } from "../text/translate";
import { askParty, putEffects, rollText } from "./command";
import { effectsIn, stakesIn } from "./links-stakes";
import { EFFECT_LINK, LINK, parseTest, subjectText } from "./links-syntax";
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
function control(action: "roll" | "ask" | "put", icon: string, tooltip: string, label = ""): HTMLElement {
  const link = createElement("a", { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { anLink: action, tooltipText: tooltip });
  if (!label) link.ariaLabel = tooltip;
  link.append(createElement("span", { className: `an-icon an-icon--${icon}` }), label);
  return link;
}

/** What a test adds and risks, a sentence for each. A hidden one keeps that from players until it is rolled. */
function stakeSentences({ hidden }: TestCall, stakes: Stakes | undefined): string[] {
  if (!stakes || (hidden && !game.user.isGM)) return [];
  return [addedDiceText(stakes), ...stakeRows(stakes).map(({ label, text }) => `${label}: ${text}`)].filter(Boolean);
}

async function testControls(text: string, label?: string): Promise<HTMLElement[]> {
  const call = parseTest(text, await wordsFor());
  const terms = stakeSentences(call, await stakesIn(call.staked));
  const tooltip = t("Link.roll", { test: [caption(call), ...terms].join(". ") });
  const roll = control("roll", "roll", tooltip, label ?? [caption(call), ...terms].join(" · "));
  return game.user.isGM ? [roll, control("ask", "party", t(call.opposedBy ? "Link.post" : "Link.ask"))] : [roll];
}

async function effectControls(text: string, label?: string): Promise<HTMLElement[]> {
  const effects = looseText(await effectsIn(text)) || t("Stakes.effects");
  return [control("put", "special", t("Stakes.put", { effects }), label ?? effects)];
}

const LINKS = [
  { id: "animusz-test", pattern: LINK, action: "roll", controls: testControls, command: "/test" },
  { id: "animusz-effect", pattern: EFFECT_LINK, action: "put", controls: effectControls, command: "/effect" },
] as const;

async function draw(kind: (typeof LINKS)[number], [, written = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const text = written.trim();
  const link = createElement("span", { className: "animusz an-test-link" });
  link.dataset.test = text;
  try {
    link.append(...(await kind.controls(text, label)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.classList.add("an-test-link--broken");
    link.append(control(kind.action, "warning", refusalText(error), label ?? (subjectText(text) || kind.command)));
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
  if (link?.dataset.anLink === "put") void putEffects(text);
  else void (link?.dataset.anLink === "ask" ? askParty(text) : rollText(text, { dialog: event.shiftKey }));
}

export function addTestLinks(): void {
  followSkills();
  for (const kind of LINKS) {
    CONFIG.TextEditor.enrichers.push({
      // Foundry calls `onRender` only for an enricher with an id, which the types leave out.
      ...{ id: kind.id },
      pattern: kind.pattern,
      enricher: (match) => draw(kind, match),
      onRender(element) {
        element.addEventListener("click", activate);
        element.addEventListener("keydown", activate);
      },
    });
  }
}
