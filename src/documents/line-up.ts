// Gathers a fight's minions into mobs (8.13), and gives each boss a combatant for every turn (8.12). For the GM alone.
import { NpcModel } from "../data/actor/models";
import { inStep, mobOf, sharingTurn, turnNumberOf, turnsOf } from "../data/fighters";
import { SYSTEM_ID } from "../foundry/system";
import { bossOf, rankOf } from "../rules";

type Fight = Combat.Implementation;
type Fighter = Combatant.Implementation;

const npcOf = ({ actor }: Fighter): NpcModel | undefined =>
  actor?.system instanceof NpcModel ? actor.system : undefined;

const idsOf = (documents: readonly { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** What the minions of one mob have in common: an actor's tokens on one side, or with no tokens an actor's copies. */
function kindOf(fighter: Fighter): string {
  const { actor, token, parent, _source } = fighter;
  const inOtherGroup = !mobOf(fighter) && parent?.groups.has(_source.group ?? "");
  if (!actor || !npcOf(fighter)?.minion || inOtherGroup || fighter.getFlag(SYSTEM_ID, "alone")) return "";
  const { compendiumSource, duplicateSource } = actor._stats;
  return token
    ? `${token.parent?.id} ${token.actorId} ${token.disposition}`
    : (compendiumSource ?? duplicateSource ?? actor.uuid);
}

/** The minions who belong together, by kind. One alone is no mob. */
function mobsDue({ turns }: Fight): [string, Fighter[]][] {
  const kinds = new Map<string, Fighter[]>();
  for (const fighter of turns) {
    const kind = kindOf(fighter);
    if (kind) kinds.set(kind, [...(kinds.get(kind) ?? []), fighter]);
  }
  return [...kinds].filter(([, members]) => members.length > 1);
}

async function formMobs(fight: Fight): Promise<void> {
  const groupOf = (kind: string): string | null | undefined =>
    fight.groups.find((group) => group.getFlag(SYSTEM_ID, "kind") === kind)?.id;
  const founded = mobsDue(fight).flatMap(([kind]) => (groupOf(kind) ? [] : { flags: { [SYSTEM_ID]: { kind } } }));
  if (founded.length) await fight.createEmbeddedDocuments("CombatantGroup", founded);

  const due = mobsDue(fight);
  const joining = due.flatMap(([kind, members]) => {
    const group = groupOf(kind);
    const rolled = members.filter(({ initiative }) => initiative !== null);
    // Those who join a mob take its place in the order.
    const { initiative = null } = rolled.find((one) => one._source.group === group) ?? rolled[0] ?? {};
    return members.flatMap(({ id, _source }) =>
      group && _source.group !== group ? { _id: id, group, initiative } : [],
    );
  });
  const staying = new Set(due.flatMap(([, members]) => members));
  const leaving = fight.turns.flatMap((one) => (mobOf(one) && !staying.has(one) ? { _id: one.id, group: null } : []));
  const moves = [...joining, ...leaving];
  if (moves.length) await fight.updateEmbeddedDocuments("Combatant", moves, inStep());

  const inUse = new Set(fight.turns.map((one) => mobOf(one)?.id));
  const empty = fight.groups.filter((group) => !!group.getFlag(SYSTEM_ID, "kind") && !inUse.has(group.id));
  if (empty.length) await fight.deleteEmbeddedDocuments("CombatantGroup", idsOf(empty));
}

function turnsDue(fighter: Fighter): number {
  const npc = npcOf(fighter);
  return rankOf({ boss: npc && bossOf(npc) }).turns;
}

function missingTurns(first: Fighter): Combatant.CreateData[] {
  const { actorId, tokenId, sceneId, hidden, defeated, name, img } = first._source;
  const held = turnsOf(first).map(turnNumberOf);
  return Array.from({ length: turnsDue(first) }, (_, index) => index + 1)
    .filter((number) => !held.includes(number))
    .map((number) => ({
      ...{ actorId, tokenId, sceneId, hidden, defeated, name, img },
      flags: { [SYSTEM_ID]: { turn: { after: first.id ?? "", number } } },
    }));
}

async function dealTurns(fight: Fight): Promise<void> {
  const isFirst = (fighter: Fighter): boolean => turnNumberOf(fighter) === 1;
  // Two tabs may have added the same turn at once.
  const isTwin = (one: Fighter): boolean =>
    turnsOf(one).find((turn) => turnNumberOf(turn) === turnNumberOf(one)) !== one;
  const spare = fight.turns.filter(
    (one) => turnNumberOf(one) > turnsDue(one) || isTwin(one) || !turnsOf(one).some(isFirst),
  );
  if (spare.length) await fight.deleteEmbeddedDocuments("Combatant", idsOf(spare));
  const missing = fight.turns.filter(isFirst).flatMap(missingTurns);
  if (missing.length) await fight.createEmbeddedDocuments("Combatant", missing);
}

/** Writes nothing to a fight that is in order. */
export async function lineUp(fight: Fight): Promise<void> {
  if (!game.combats.has(fight.id ?? "")) return;
  await formMobs(fight);
  await dealTurns(fight);
}

/** A mob has one initiative, and a boss is hidden or defeated in all its turns at once. */
export async function shareChange(fighter: Fighter, changed: Combatant.UpdateData): Promise<void> {
  for (const key of (["initiative", "hidden", "defeated"] as const).filter((shared) => shared in changed)) {
    const all = (key === "initiative" ? sharingTurn : turnsOf)(fighter);
    const behind = all.length > 1 ? all.filter((one) => one[key] !== changed[key]) : [];
    const updates = behind.map(({ id }) => ({ _id: id, [key]: changed[key] }));
    if (updates.length) await fighter.parent?.updateEmbeddedDocuments("Combatant", updates, inStep());
  }
}

/** A boss that is taken out of a fight by any of its turns leaves with them all. */
export async function dropOtherTurns(gone: Fighter): Promise<void> {
  const others = turnNumberOf(gone) > turnsDue(gone) ? [] : turnsOf(gone);
  if (others.length && game.combats.has(gone.parent?.id ?? ""))
    await gone.parent?.deleteEmbeddedDocuments("Combatant", idsOf(others));
}
