// Foundry's two rulers, the plain one and a dragged token's, name the band after the distance.
import { bandLimits, isSeen, spacesBetween } from "../../data/map";
import { setting } from "../../foundry/settings";
import { bandOf } from "../../rules";
import { t } from "../../text/translate";

interface Label {
  units?: string;
  /** A token's ruler shows this in place of the distance. */
  cost?: { units?: string };
}

interface Waypoint {
  x: number;
  y: number;
  previous?: Waypoint | null;
  measurement?: { distance: number };
}

declare class Ruler {
  _getWaypointLabelContext(waypoint: Waypoint, state: object): Label | undefined;
}

const alongPath = ({ measurement }: Waypoint): number => Number(measurement?.distance) / Number(canvas.grid?.distance);

function tokenAt({ x, y }: Waypoint): TokenDocument.Implementation | undefined {
  const size = Number(canvas.grid?.size);
  const covers = (from: number, spaces: number, at: number): boolean => from <= at && at < from + spaces * size;
  return canvas.scene?.tokens.find(
    (token) => covers(token.x, token.width, x) && covers(token.y, token.height, y) && isSeen(token),
  );
}

/** A straight line from one token to another asks about reach, so it is measured as reach is: edge to edge, with height. */
function asReach(end: Waypoint): number {
  const [from, to] = end.previous && !end.previous.previous ? [tokenAt(end.previous), tokenAt(end)] : [];
  return from?.parent && to && from !== to ? spacesBetween(from.parent.grid, from, to) : alongPath(end);
}

function extend(config: { rulerClass?: unknown }, spacesTo: (waypoint: Waypoint) => number): void {
  const Base = config.rulerClass as typeof Ruler | undefined;
  if (!Base?.prototype._getWaypointLabelContext) return;
  config.rulerClass = class AnimuszRuler extends Base {
    override _getWaypointLabelContext(...args: Parameters<Ruler["_getWaypointLabelContext"]>): Label | undefined {
      const label = super._getWaypointLabelContext(...args);
      const spaces = spacesTo(args[0]);
      if (!label || !Number.isFinite(spaces) || !setting("measure")) return label;
      const band = t(`Reach.band.${bandOf(spaces, bandLimits())}`);
      for (const part of [label, label.cost]) if (part) part.units = `${part.units ?? ""} · ${band}`;
      return label;
    }
  };
}

export function addToRulers(): void {
  extend(CONFIG.Canvas, asReach);
  extend(CONFIG.Token, alongPath);
}
