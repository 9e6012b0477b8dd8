// The books of a soak, kept without the system's own code.
import assert from "node:assert/strict";

const COUNTERS = "wounds fatigue stress fortune animuszSpent tension sleeps money progress".split(" ");
/** The personal meter of both soaks. It is stored only once it has moved. */
const METER = "meters.favour";

const countersOf = (states): Record<string, number> =>
  Object.fromEntries(
    Object.entries(states).flatMap(([uuid, state]) => [
      ...COUNTERS.filter((field) => field in state).map((field) => [`${uuid} ${field}`, state[field]]),
      [`${uuid} ${METER}`, state.meters?.favour ?? 0],
    ]),
  );

/**
 * `start` and `end` are the actors' states by UUID, and `promised` is each write of a message that the server made, in
 * order. Every command must have been decided on the values that the one before it left, and have landed once.
 */
export function checkBooks({ start, end, promised, messages }) {
  const counters = countersOf(start);
  const commands = promised.flatMap(({ system }) => system?.pending ?? []);
  for (const { intent, changes } of commands) {
    for (const { who, field, from, to } of changes.filter(({ field }) => [...COUNTERS, METER].includes(field))) {
      assert.equal(from, counters[`${who} ${field}`], `${intent} was decided on a stale ${field} of ${who}`);
      counters[`${who} ${field}`] = to;
    }
  }
  assert.deepEqual(countersOf(end), counters);
  assert.deepEqual(
    Object.entries(counters).filter(([, value]) => !(value >= 0)),
    [],
  );
  // Each round's conditions act once on a character.
  const rounds = messages.flatMap(({ system: { kind, name, subject, changes } }) =>
    kind === "round" ? `${name} ${changes[0].who} ${subject}` : [],
  );
  assert.deepEqual(rounds, [...new Set(rounds)]);
  const taken = messages.flatMap(({ system }) => system.intents);
  assert.equal(new Set(taken).size, taken.length, "a command was taken twice");
}
