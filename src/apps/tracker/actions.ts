import { send } from "../../commands";
import { actorAt } from "../../data/actors";
import { isTracker } from "../../data/trackers";
import { openWindow } from "../../foundry/windows";
import { dataAt } from "../actor/actions/press";

const uuidAt = (button: HTMLElement): string => dataAt(button, "uuid") ?? "";

export const TRACKER_ACTIONS = {
  async moveTracker(_event: Event, button: HTMLElement): Promise<void> {
    await send({ kind: "tracker", actor: uuidAt(button), delta: Number(button.dataset.by) });
  },
  async openTracker(_event: Event, button: HTMLElement): Promise<void> {
    const actor = actorAt(uuidAt(button));
    if (actor) await openWindow(actor.sheet);
  },
  async showTracker(_event: Event, button: HTMLElement): Promise<void> {
    const actor = actorAt(uuidAt(button));
    if (isTracker(actor))
      await actor.update({ system: { display: actor.system.display === "shown" ? "hidden" : "shown" } });
  },
};
