import type { Token } from "../core/canvas";
import { canvas, game } from "../core/globals";
import type { Point } from "../core/grid";

interface Waypoint extends Point {
  previous: Waypoint | null;
  next: Waypoint | null;
  measurement: { distance: number };
}

interface LabelContext {
  units: string;
  distance: { total: string };
  cost?: { total: string; units: string };
}

export class Ruler {
  /** The first waypoint has no label, nor has one that has not left it. */
  _getWaypointLabelContext({ previous, measurement }: Waypoint, _state: object): LabelContext | undefined {
    if (!previous || !measurement.distance) return undefined;
    const total = measurement.distance.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
    return { units: canvas.grid?.units ?? "", distance: { total } };
  }
}

/** A dragged token's label shows the cost of the move, which has units of its own. */
export class TokenRuler {
  constructor(readonly token: Token) {}

  _getWaypointLabelContext(waypoint: Waypoint, state: object): LabelContext | undefined {
    const context = new Ruler()._getWaypointLabelContext(waypoint, state);
    return context && { ...context, cost: { total: context.distance.total, units: context.units } };
  }
}

/** What a ruler says of a straight path. */
export function labelOf(ruler: Ruler | TokenRuler, from: Point, to: Point): string {
  const measurement = canvas.grid?.measurePath([from, to]) ?? { distance: 0 };
  const first: Waypoint = { ...from, previous: null, next: null, measurement: { distance: 0 } };
  first.next = { ...to, previous: first, next: null, measurement };
  const [, label] = [first, first.next].map((waypoint) => ruler._getWaypointLabelContext(waypoint, {}));
  if (!label) return "";
  return label.cost ? `${label.cost.total} ${label.cost.units}` : `${label.distance.total} ${label.units}`;
}
