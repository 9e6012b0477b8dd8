// Stance, Life and statuses under each name in Foundry's combat tracker, and in its popout.
import { characterOf } from "../../data/snapshots";
import { onTableChange } from "../../hooks/table-changes";
import type { Stance } from "../../rules";
import { countersOf, statusViews } from "../actor/views/vitals";
import type { Counter, StatusView } from "../actor/views/vitals";
import { drawInset } from "./inset";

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

function draw({ element, viewed }: Tracker, actors?: readonly unknown[]): void {
  for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = viewed?.combatants.get(row.dataset.combatantId ?? "");
    const host = row.querySelector(".token-name");
    if (host && combatant && (actors?.includes(combatant.actor) ?? true))
      void drawInset(host, "map/tracker-row", trackerRowView(combatant));
  }
}

export function addToTracker(): void {
  const trackers = new Set<Tracker>();
  const redraw = (actors: readonly unknown[]): void => {
    for (const tracker of trackers) if (tracker.rendered) draw(tracker, actors);
  };
  Hooks.on("renderCombatTracker", (tracker) => {
    trackers.add(tracker);
    draw(tracker);
  });
  Hooks.on("updateToken", (token, changed) => {
    if ("hidden" in changed || "disposition" in changed) redraw([token.actor]);
  });
  onTableChange(redraw);
}
