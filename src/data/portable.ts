// A character's state in a form that means the same in any world: for exports, compendia and copies.
import { MAX_COUNT, rechargeLeft, socketed, timeLeft } from "../rules";
import type { Character, CharacterState, Step } from "../rules";

type PortableState = Pick<CharacterState, "fight" | "actedIn" | "recharge" | "conditions" | "sockets" | "history">;

const mapValues = <Value>(record: Record<string, Value>, change: (value: Value) => Value): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** A talent that the character has lent to the party comes home, if a socket is free for it. */
function socketsWithLent(character: Character): string[] {
  const held = socketed(character);
  const lent = character.lent.filter(({ owner }) => owner === character.uuid);
  if (!lent.length || !character.career) return character.state.sockets;
  return character.career.sockets.map((category, index) => {
    const fitting = lent.findIndex((talent) => talent.category === category);
    return (held[index] ?? (fitting < 0 ? undefined : lent.splice(fitting, 1)[0]))?.id ?? "";
  });
}

/** Recharge and conditions count from a round of one fight. Here they become the rounds left, as outside a fight. */
export function portableState(character: Character): PortableState {
  const { state, clock } = character;
  return {
    fight: "",
    actedIn: "",
    history: mapValues(state.history, (): Step[] => []),
    recharge: mapValues(state.recharge, (used) => {
      const rounds = rechargeLeft(used, clock);
      return used && rounds ? { ...used, fight: "", round: 0, rounds } : null;
    }),
    conditions: mapValues(state.conditions, (condition) => {
      const left = timeLeft(character, condition);
      if (!condition || !left) return null;
      const keepsEnd = condition.terms?.bySleeps || condition.until === MAX_COUNT;
      return { ...condition, fight: "", until: keepsEnd ? condition.until : left };
    }),
    sockets: socketsWithLent(character),
  };
}
