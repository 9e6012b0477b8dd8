// The trackers in play, along the top of every screen.
import { isSecretTracker, worldTrackers } from "../../data/trackers";
import { mainWindow } from "../../foundry/dom";
import { templatePath } from "../../foundry/templates";
import { isOpen } from "../../foundry/windows";
import { AnimuszWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { TRACKER_ACTIONS } from "./actions";
import { trackerView } from "./view";
import type { TrackerView } from "./view";

interface BarContext extends WindowContext {
  trackers: TrackerView[];
  isGm: boolean;
}

const inPlay = (): TrackerView[] =>
  worldTrackers()
    .filter((actor) => actor.system.display !== "away" && !isSecretTracker(actor))
    .map(trackerView);

export class TrackerBar extends AnimuszWindow {
  static override DEFAULT_OPTIONS: typeof AnimuszWindow.DEFAULT_OPTIONS = {
    id: "animusz-trackers",
    window: { frame: false, positioned: false },
    actions: TRACKER_ACTIONS,
  };

  static override PARTS = { bar: { template: templatePath("tracker/bar") } };

  /** Once drawn it stays, empty if need be. Not forced again, or it would take the focus. */
  async refresh(): Promise<void> {
    // eslint-disable-next-line no-restricted-syntax -- The bar belongs in the main window, wherever the user is.
    if (isOpen(this) || inPlay().length) await this.render({ force: !isOpen(this) });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<BarContext> {
    return { ...(await super._prepareContext(options)), trackers: inPlay(), isGm: game.user.isGM };
  }

  protected override _insertElement(element: HTMLElement): void {
    element.classList.replace("an-window", "an-tracker-bar");
    mainWindow.document.body.prepend(element);
  }

  /** It lies under every window. */
  override bringToFront(): void {}
}
