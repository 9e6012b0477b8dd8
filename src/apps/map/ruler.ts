// Foundry's two rulers, the plain one and a dragged token's, name the band after the distance.
import { bandLimits } from "../../data/map";
import { setting } from "../../foundry/settings";
import { bandOf } from "../../rules";
import { t } from "../../text/translate";

interface Label {
  units?: string;
  /** A token's ruler shows this in place of the distance. */
  cost?: { units?: string };
}

declare class Ruler {
  _getWaypointLabelContext(waypoint: { measurement?: { distance: number } }, state: object): Label | undefined;
}

function extend(config: { rulerClass?: unknown }): void {
  const Base = config.rulerClass as typeof Ruler | undefined;
  if (!Base?.prototype._getWaypointLabelContext) return;
  config.rulerClass = class AnimuszRuler extends Base {
    override _getWaypointLabelContext(...args: Parameters<Ruler["_getWaypointLabelContext"]>): Label | undefined {
      const label = super._getWaypointLabelContext(...args);
      const spaces = Number(args[0].measurement?.distance) / Number(canvas.grid?.distance);
      if (!label || !Number.isFinite(spaces) || !setting("measure")) return label;
      const band = t(`Reach.band.${bandOf(spaces, bandLimits())}`);
      for (const part of [label, label.cost]) if (part) part.units = `${part.units ?? ""} · ${band}`;
      return label;
    }
  };
}

export function addToRulers(): void {
  extend(CONFIG.Canvas);
  extend(CONFIG.Token);
}
