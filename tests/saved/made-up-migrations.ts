// Stands in for src/data/migrations/list.ts, to prove the mechanism.
const move =
  (from, to, change = (value) => value) =>
  (system) => {
    if (!(from in system)) return;
    system[to] = change(system[from]);
    Reflect.deleteProperty(system, from);
  };

const negated = move("hurt", "harm", (hurt) => 0 - hurt);

export const MIGRATIONS = [
  { format: 2, steps: { character: negated, npc: negated, weapon: move("dmg", "damage") } },
  {
    format: 3,
    steps: { character: move("harm", "wounds"), npc: move("harm", "wounds"), report: move("about", "subject") },
  },
];
