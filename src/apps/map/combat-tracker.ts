// Stance, Life and statuses under each name in Foundry's combat tracker, and in its popout.
import { bossTurnOf, mobOf } from "../../data/fighters";
import { characterOf } from "../../data/snapshots";
import { isElement } from "../../foundry/dom";
import { onTableChange } from "../../hooks/table-changes";
import type { Stance } from "../../rules";
import { countersOf, statusViews } from "../actor/views/vitals";
import type { Counter, StatusView } from "../actor/views/vitals";
import { drawInset } from "./inset";
import { isFolded, mobRowView, pressMobButton } from "./mob-rows";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

/** It holds no name or picture, so it cannot give away who a token is. */
export interface TrackerRowView {
  stance: Stance;
  life: Counter | undefined;
  statuses: StatusView[];
}

export function trackerRowView({ actor, token }: Combatant.Implementation): TrackerRowView | undefined {
  const character = characterOf(actor ?? undefined);
  const observes = actor?.testUserPermission(game.user, "OBSERVER");
  if (!character || (!observes && (token?.hidden || token?.isSecret))) return undefined;
  return {
    stance: character.state.stance,
    life: observes ? countersOf(character).find(({ id }) => id === "life") : undefined,
    statuses: statusViews(character),
  };
}

const fighterAt = ({ viewed }: Tracker, row: HTMLElement | null): Combatant.Implementation | undefined =>
  viewed?.combatants.get(row?.dataset.combatantId ?? "");

function draw(tracker: Tracker, actors?: readonly unknown[]): void {
  for (const row of tracker.element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const [fighter, host] = [fighterAt(tracker, row), row.querySelector(".token-name")];
    // Any of a mob can change the row that stands for it.
    if (!host || !fighter || !(mobOf(fighter) || (actors?.includes(fighter.actor) ?? true))) continue;
    const folded = isFolded(fighter);
    row.style.display = folded ? "none" : "";
    const view = folded ? undefined : trackerRowView(fighter);
    void drawInset(host, "map/tracker-row", view && { ...view, ...mobRowView(fighter), turn: bossTurnOf(fighter) });
  }
}

/** Before Foundry's own listener, for which a click anywhere in a row selects its token. */
function listenTo(tracker: Tracker): void {
  const onClick = (event: MouseEvent): void => {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>("[data-an-mob]") : null;
    const fighter = button && fighterAt(tracker, button.closest("[data-combatant-id]"));
    if (!fighter) return;
    event.stopPropagation();
    void pressMobButton(fighter, button.dataset.anMob).then(() => draw(tracker));
  };
  tracker.element.addEventListener("click", onClick, { capture: true });
}

export function addToTracker(): void {
  const trackers = new Set<Tracker>();
  const heard = new WeakSet<HTMLElement>();
  const redraw = (actors: readonly unknown[]): void => {
    for (const tracker of trackers) if (tracker.rendered) draw(tracker, actors);
  };
  Hooks.on("renderCombatTracker", (tracker) => {
    trackers.add(tracker);
    if (!heard.has(tracker.element)) listenTo(tracker);
    heard.add(tracker.element);
    draw(tracker);
  });
  Hooks.on("updateToken", (token, changed) => {
    if ("hidden" in changed || "disposition" in changed) redraw([token.actor]);
  });
  onTableChange(redraw);
}
