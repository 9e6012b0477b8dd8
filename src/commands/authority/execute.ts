// Decides waiting commands one on top of another, so that they can share their trips to the server.
import type { UserRef } from "../../data/message/permissions";
import { causeOf, refusal, Refusal } from "../../rules";
import type { Handler } from "../handlers/command";
import { HANDLERS } from "../handlers/intents";
import type { Intent } from "../handlers/intents";
import { draftIn } from "../handlers/sides";
import { subjectOf } from "../handlers/subject";
import type { Host, World } from "../host";
import { decidedOf, firstWriteOf } from "./commit";
import type { Committer, Decided } from "./commit";
import type { WriteLease } from "./election";
import type { Journal } from "./journal";
import { canBuildOn, overlayOn } from "./overlay";
import { refused } from "./result";
import type { CommandResult } from "./result";

export interface AskedCommand {
  id: string;
  intent: Intent;
  sender: UserRef;
}

const WORTH_RETRYING = ["unfinished", "worldUnfinished", "actorNotSaved", "messageNotSaved"];

/** What a command reads from the chat. Only one command that reads the same is decided at a time. */
function chatKeysOf({ id, intent }: AskedCommand): string[] {
  if ("message" in intent) return [id, intent.message];
  return intent.kind === "test" && intent.request ? [id, `${intent.request} ${intent.actor}`] : [id];
}

/** Commands that share their first write, and the refusals met on the way. */
interface Batch<Job> {
  decided: Map<Job, Decided>;
  /** `provisional` where the refusal rests on one of `decided`. */
  refused: Map<Job, { result: CommandResult; provisional: boolean }>;
}

const hasMessages = ({ decided }: Batch<unknown>): boolean =>
  [...decided.values()].some((one) => firstWriteOf(one) !== "actor");

export type Execute = Executor["execute"];

export class Executor {
  constructor(
    private readonly host: Host,
    private readonly journal: Journal,
    private readonly committer: Committer,
  ) {}

  /**
   * Decides and writes the first of the commands that `waiting` gives, and as many after it as can go with it. Those
   * that come while its message is on its way are posted while its actors are written. `waiting` is told which commands
   * have been taken, and `answer` hears of the results that are known early.
   * Repeating an id changes nothing. A command without a result is left for the next call.
   */
  async execute<Job extends AskedCommand>(
    waiting: (taken: readonly Job[]) => readonly Job[],
    lease: WriteLease,
    answer?: (results: Map<Job, CommandResult>) => void,
  ): Promise<Map<Job, CommandResult>> {
    const { committer } = this;
    await committer.completePending(lease);
    const first = await this.#gather(waiting([]), new Map<Job, Decided>(), lease);
    const decisions = [...first.decided.values()];
    if (!hasMessages(first) || !decisions.every(({ writes }) => canBuildOn(writes, this.host.world)))
      return this.#resultsOf(first, await committer.commit(decisions, lease));

    const lost = await committer.post(decisions, lease);
    const results = this.#resultsOf(first, lost);
    if (lost.size === decisions.length) return results;
    const gathering = this.#gather(lost.size ? [] : waiting([...results.keys()]), first.decided, lease);
    const [later] = await Promise.all([
      gathering.then(async (second) =>
        // One without a message would write to its actor out of turn, and is decided again.
        hasMessages(second)
          ? this.#resultsOf(second, await committer.post([...second.decided.values()], lease, decisions.length))
          : undefined,
      ),
      committer.completePending(lease).then(() => answer?.(results)),
    ]);
    if (later) await committer.completePending(lease);
    return new Map([...results, ...(later ?? [])]);
  }

  /** Decides commands one on top of another, and all on top of `posted`, whose actors have yet to be written. */
  async #gather<Job extends AskedCommand>(
    jobs: readonly Job[],
    posted: ReadonlyMap<Job, Decided>,
    lease: WriteLease,
  ): Promise<Batch<Job>> {
    const batch: Batch<Job> = { decided: new Map(), refused: new Map() };
    const { world, add, misread } = overlayOn(this.host.world);
    for (const { writes } of jobs.length ? posted.values() : []) add(writes);
    const builtOn = [...posted.keys()].map(({ id }) => id);

    for (const job of jobs) {
      const read = [...posted.keys(), ...batch.decided.keys()].flatMap(chatKeysOf);
      if (chatKeysOf(job).some((key) => read.includes(key))) break;
      const decided = await this.#decide(job, world, lease, builtOn);
      if (misread()) break;
      if ("ok" in decided) {
        batch.refused.set(job, { result: decided, provisional: batch.decided.size > 0 });
        continue;
      }
      if ([...batch.decided.values()].some((other) => firstWriteOf(other) !== firstWriteOf(decided))) break;
      batch.decided.set(job, decided);
      if (!canBuildOn(decided.writes, world)) break;
      add(decided.writes);
    }
    return batch;
  }

  #resultsOf<Job extends AskedCommand>(batch: Batch<Job>, failures: Map<string, unknown>): Map<Job, CommandResult> {
    const results = new Map<Job, CommandResult>();
    for (const job of batch.decided.keys()) {
      const done: CommandResult = { ok: true, message: this.journal.messageOf(job.id) };
      results.set(job, failures.has(job.id) ? this.#failure(failures.get(job.id), "writeFailed") : done);
    }
    // A refusal that rested on a failed write is decided again.
    for (const [job, { result, provisional }] of batch.refused)
      if (!provisional || !failures.size) results.set(job, result);
    return results;
  }

  async #decide(
    { id, intent, sender }: AskedCommand,
    world: World,
    lease: WriteLease,
    builtOn: readonly string[],
  ): Promise<Decided | CommandResult> {
    try {
      const earlier = this.journal.recorded(id, subjectOf(intent, this.host.world));
      if (earlier) return earlier;
      if (!Object.hasOwn(HANDLERS, intent.kind)) throw new Refusal("unknownOption", { value: String(intent.kind) });
      // The table pairs each kind with its own intent, which a lookup by `kind` loses.
      const handler = HANDLERS[intent.kind] as Handler<Intent>;
      const draft = draftIn(world, id);
      const [day, session] = [world.today(), world.setting("session")];
      const decision = await handler(intent, { use: id, sender, draft, world, day, session, canWrite: lease.covers });
      const decided = decidedOf(id, sender.id, draft, decision);
      this.committer.refuseUnwritable(decided, lease, builtOn);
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
