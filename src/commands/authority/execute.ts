// Decides waiting commands one on top of another, so that they can share their trips to the server.
import type { UserRef } from "../../data/message/permissions";
import { causeOf, openDraft, refusal, Refusal } from "../../rules";
import type { ActorSnapshot } from "../../rules";
import type { Handler } from "../handlers/command";
import { HANDLERS } from "../handlers/intents";
import type { Intent } from "../handlers/intents";
import { sidesAround } from "../handlers/sides";
import { subjectOf } from "../handlers/subject";
import type { Host, World } from "../host";
import { afterWrites } from "./actor-writes";
import { decidedOf, firstWriteOf } from "./commit";
import type { Committer, Decided } from "./commit";
import type { WriteLease } from "./election";
import { actorsOf, WORLD_VALUES } from "./journal";
import type { Journal } from "./journal";
import { refused } from "./result";
import type { CommandResult } from "./result";

export interface AskedCommand {
  id: string;
  intent: Intent;
  sender: UserRef;
}

const WORTH_RETRYING = ["unfinished", "worldUnfinished", "actorNotSaved", "messageNotSaved"];

/** The fields that no snapshot holds a copy of, or derives anything from, but that of their own actor's `state`. */
const SELF_CONTAINED =
  /^(wounds|fatigue|stress|fortune|animuszSpent|tension|progress|stance|actedIn|abilityUsed|(recharge|meters|conditions)\.[\w-]+)$/;

/** Whether the next command can be decided before this one is written. */
function canBuildOn({ writes }: Decided, world: World): boolean {
  const isLent = (who: string, field: string): boolean => {
    const snapshot = world.snapshot(who);
    return snapshot?.kind === "character" && snapshot.lent.some(({ id }) => field === `recharge.${id}`);
  };
  if (writes.items?.length || writes.actorUpdate || WORLD_VALUES.some((key) => writes[key])) return false;
  return writes.changes.every(({ who, field }) => SELF_CONTAINED.test(field) && !isLent(who, field));
}

/** What a command reads from the chat. Only one command that reads the same is decided at a time. */
function chatKeysOf({ id, intent }: AskedCommand): string[] {
  if ("message" in intent) return [id, intent.message];
  return intent.kind === "test" && intent.request ? [id, `${intent.request} ${intent.actor}`] : [id];
}

export type Execute = Executor["execute"];

export class Executor {
  constructor(
    private readonly host: Host,
    private readonly journal: Journal,
    private readonly committer: Committer,
  ) {}

  /**
   * Decides and writes the first of the commands that `waiting` gives, and as many after it as can go with it.
   * Repeating an id changes nothing. A command without a result is left for the next call.
   */
  async execute<Job extends AskedCommand>(
    waiting: () => readonly Job[],
    lease: WriteLease,
  ): Promise<Map<Job, CommandResult>> {
    await this.committer.completePending(lease);
    const results = new Map<Job, CommandResult>();
    const batch = new Map<Job, Decided>();
    const refusedOnBatch = new Map<Job, CommandResult>();
    const unwritten = new Map<string, ActorSnapshot>();
    const world: World = {
      ...this.host.world,
      snapshot: (uuid) => unwritten.get(uuid) ?? this.host.world.snapshot(uuid),
    };

    for (const job of waiting()) {
      if ([...batch.keys()].flatMap(chatKeysOf).some((key) => chatKeysOf(job).includes(key))) break;
      const decided = await this.#decide(job, world, lease);
      if ("ok" in decided) {
        (batch.size ? refusedOnBatch : results).set(job, decided);
        continue;
      }
      if ([...batch.values()].some((other) => firstWriteOf(other) !== firstWriteOf(decided))) break;
      batch.set(job, decided);
      if (!canBuildOn(decided, world)) break;
      for (const uuid of actorsOf(decided.writes)) {
        const snapshot = world.snapshot(uuid);
        if (snapshot) unwritten.set(uuid, afterWrites(snapshot, decided.writes).snapshot);
      }
    }

    const failures = await this.committer.commit([...batch.values()], lease);
    for (const job of batch.keys()) {
      const done: CommandResult = { ok: true, message: this.journal.messageOf(job.id) };
      results.set(job, failures.has(job.id) ? this.#failure(failures.get(job.id), "writeFailed") : done);
    }
    // A refusal that rested on a failed write is decided again.
    return failures.size ? results : new Map([...results, ...refusedOnBatch]);
  }

  async #decide(
    { id, intent, sender }: AskedCommand,
    world: World,
    lease: WriteLease,
  ): Promise<Decided | CommandResult> {
    try {
      const earlier = this.journal.recorded(id, subjectOf(intent, this.host.world));
      if (earlier) return earlier;
      if (!Object.hasOwn(HANDLERS, intent.kind)) throw new Refusal("unknownOption", { value: String(intent.kind) });
      // The table pairs each kind with its own intent, which a lookup by `kind` loses.
      const handler = HANDLERS[intent.kind] as Handler<Intent>;
      const draft = openDraft(world.snapshot, id);
      draft.sidesAround = (character) => sidesAround({ draft, world }, character);
      draft.pushedPlace = world.pushedPlace;
      const [day, session] = [world.today(), world.setting("session")];
      const decision = await handler(intent, { use: id, sender, draft, world, day, session, canWrite: lease.covers });
      const decided = decidedOf(id, sender.id, draft, decision);
      this.committer.refuseUnwritable(decided, lease);
      return decided;
    } catch (error) {
      return this.#failure(error, "malformed");
    }
  }

  #failure(error: unknown, otherwise: "malformed" | "writeFailed"): CommandResult {
    if (error instanceof Refusal) return refused(error, WORTH_RETRYING.includes(error.reason));
    this.host.logFailure("A command failed.", error);
    return refused(refusal(otherwise, { cause: causeOf(error) }), otherwise === "writeFailed");
  }
}
