import { leaderOf, mobOf, sharingTurn } from "../data/fighters";

type Fighter = Combatant.Implementation;
type LineUp = typeof import("./line-up");

const queue = new foundry.utils.Semaphore(1);

/** Changes to mobs and to bosses' turns go one at a time, since each starts from what the last has left. */
export const liningUp = (job: (module: LineUp) => Promise<void>): Promise<void> =>
  queue.add(async () => job(await import("./line-up")));

const byName = (a: Fighter, b: Fighter): number =>
  String(a.name).localeCompare(String(b.name), "en", { numeric: true });

export class AnimuszCombat extends Combat {
  /** Foundry's posts a message for each combatant. Here the dice are noted on them, and the fight has one message. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    // A macro may roll the moment that it has added the combatants.
    if (game.user.isGM) await liningUp(({ lineUp }) => lineUp(this));
    const { rollFor, whoRolls } = await import("./initiative");
    const rolling = whoRolls(this, [ids].flat());
    // A macro that says what the messages are to be like gets Foundry's own.
    if (Object.keys(options.messageOptions ?? {}).length)
      return super.rollInitiative(
        rolling.flatMap(({ id }) => id ?? []),
        options,
      );
    await rollFor(this, rolling, options);
    return this;
  }

  /** As Foundry's, but with a mob kept together. It is called unbound. */
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    const [first = "", second = ""] = [a, b].map((one) => mobOf(one)?.id ?? one.id ?? "");
    const byId = first === second ? byName(a, b) || String(a.id).localeCompare(String(b.id)) : first > second ? 1 : -1;
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || byId;
  }

  /** 8.13: a mob has one turn. */
  override nextTurn(): Promise<this> {
    return this.#leaveMob(1) ?? super.nextTurn();
  }

  override previousTurn(): Promise<this> {
    return this.#leaveMob(-1) ?? super.previousTurn();
  }

  /** Steps past all the rest of a mob. Undefined if it is no mob's turn. */
  #leaveMob(direction: 1 | -1): Promise<this> | undefined {
    const { combatant, round, turns } = this;
    const mob = this.started && combatant && mobOf(combatant);
    if (!mob) return undefined;
    const isBeyond = (other: Fighter, index: number): boolean =>
      Math.sign(index - Number(this.turn)) === direction && mobOf(other) !== mob;
    const turn =
      direction > 0
        ? turns.findIndex((other, index) => isBeyond(other, index) && !(this.settings.skipDefeated && other.isDefeated))
        : turns.findLastIndex(isBeyond);
    if (turn < 0) return direction > 0 ? this.nextRound() : this.previousRound();
    const [changes, options] = [
      { round, turn },
      { direction, advanceTime: 0, render: true },
    ];
    Hooks.callAll("combatTurn", this, changes, options);
    return this.update(changes, options).then(() => this);
  }

  /** A turn that comes to a mob, by whatever way, goes to the one who can play for it. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): ReturnType<Combat["_preUpdate"]> {
    const [changes] = args;
    const next = "turn" in changes || "round" in changes ? this.turns[changes.turn ?? this.turn ?? -1] : undefined;
    const leader = changes.turn !== null && next && mobOf(next) && leaderOf(sharingTurn(next));
    if (leader) changes.turn = this.turns.indexOf(leader);
    return super._preUpdate(...args);
  }
}
