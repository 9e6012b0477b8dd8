// A map along one line, for the rules and the commands: `places` gives each actor's space, and heroes are one side.
import * as rules from "../../src/rules";

export function mapAround(user, places, find, { unseen = [], limits = rules.USUAL_BANDS } = {}) {
  if (places?.[user] === undefined) return undefined;
  const sideOf = (uuid) => (find(uuid).hero === find(user).hero ? "allies" : "enemies");
  return {
    limits,
    figures: Object.keys(places)
      .filter((uuid) => uuid !== user)
      .map((uuid) => ({ uuid, side: sideOf(uuid), seen: !unseen.includes(uuid) })),
    spaces: (from, to) => (from in places && to in places ? Math.abs(places[from] - places[to]) : undefined),
    spot: (uuid) => (uuid in places ? { token: uuid, x: places[uuid], y: 0 } : undefined),
    character: find,
    isDown: (uuid) => rules.isDown(find(uuid)),
  };
}
