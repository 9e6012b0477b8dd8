// The authority's side of a request.
import type { UserRef } from "../../data/message/permissions";
import { same } from "../../rules";
import type { Moment } from "../../rules";
import { subjectOf } from "../handlers/subject";
import { TURN_MS } from "./election";
import type { Execute } from "./execute";
import type { Parts } from "./parts";
import { isCommandId } from "./result";
import type { CommandResult } from "./result";
import type { Request } from "./socket";

const REMEMBERED = 500;

interface Job extends Request {
  sender: UserRef;
  subject: string;
  /** The fights and their rounds when it came. */
  moments: Moment[];
  answer: Promise<CommandResult | undefined>;
  finish(result: CommandResult | undefined): void;
}

export class Server {
  /** Recent commands by sender and id. A repeat gets the first answer, even where that was a refusal. */
  readonly #recent = new Map<string, Job>();
  readonly #waiting = new Set<Job>();

  constructor(
    private readonly parts: Parts,
    readonly execute: Execute,
    private readonly afterCommands: () => void,
  ) {
    const { host, socket } = parts;
    socket.listen((signal, userId) => {
      if (signal.type !== "request" || signal.to !== host.user().id) return;
      const sender = host.users().find(({ id }) => id === userId);
      if (!sender) return;
      this.serve(signal, sender).then(
        (result) => result && socket.emit({ type: "reply", id: signal.id, result }),
        (error: unknown) => host.logFailure("A request could not be answered.", error),
      );
    });
  }

  /** Answers a request, or gives undefined if this tab is not the one to. */
  async serve(request: Request, sender: UserRef): Promise<CommandResult | undefined> {
    const { host, election } = this.parts;
    const subject = subjectOf(request.intent, host.world);
    if (!isCommandId(request.id) || !election.isAuthorityUser(subject) || !(await election.leads())) return undefined;

    const key = `${sender.id} ${request.id}`;
    const job =
      this.#recent.get(key) ?? this.#enqueue(key, { ...request, sender, subject, moments: host.world.runningFights() });
    job.expires = Math.max(job.expires, request.expires);
    return job.answer;
  }

  #enqueue(key: string, request: Omit<Job, "answer" | "finish">): Job {
    const { host, socket } = this.parts;
    let resolve: Job["finish"];
    const job: Job = {
      ...request,
      answer: new Promise((answered) => (resolve = answered)),
      finish: (result) => {
        if (!this.#waiting.delete(job)) return;
        if (!result || (!result.ok && result.retry)) this.#recent.delete(key);
        resolve(result);
      },
    };
    this.#waiting.add(job);
    this.#recent.set(key, job);
    for (const old of [...this.#recent.keys()].slice(0, -REMEMBERED)) this.#recent.delete(old);
    void socket
      .enqueue(() => this.#decide(job))
      .catch((error: unknown) => host.logFailure("A request could not be answered.", error))
      .finally(() => job.finish(undefined));
    return job;
  }

  /** Whether the asker still waits. A tab that has been asleep wakes to requests that were given up long ago. */
  #isWanted(job: Job): boolean {
    const { host, socket } = this.parts;
    const now = host.serverTime();
    if (now <= job.expires) return true;
    job.finish(undefined);
    socket.emit({ type: "expired", id: job.id, now });
    return false;
  }

  /** Decides a job, unless it has gone with an earlier one. A GM takes with it the others that are waiting. */
  async #decide(job: Job): Promise<void> {
    const { host, socket, election, handover } = this.parts;
    if (!this.#waiting.has(job) || !(await handover.takeCharge(job.subject))) return;
    const lease = election.ownLease([job.subject]);
    const { id, isGM } = host.user();
    // One that came after a round or a fight had changed keeps its place behind what follows from that.
    const waiting = (taken: readonly Job[]): Job[] =>
      (isGM ? [...this.#waiting] : [job]).filter(
        (one) => !taken.includes(one) && same(one.moments, job.moments) && this.#isWanted(one),
      );
    const answer = (results: Map<Job, CommandResult | undefined> | undefined): void => {
      // A failure that came of losing the lead is for the new authority to answer.
      for (const [one, result] of results ?? []) one.finish(result?.ok || lease.holds() ? result : undefined);
    };

    answer(
      isGM || job.sender.id === id
        ? await socket.writeAlone(() => this.execute(waiting, lease, answer))
        : new Map([[job, await this.#giveTurn(job)]]),
    );
    this.afterCommands();
  }

  /** A player cannot write another's message, so they only keep the order, and the asker does the writing. */
  async #giveTurn(job: Job): Promise<CommandResult | undefined> {
    const { id, sender, tab } = job;
    const { host, socket, handover } = this.parts;
    const online = host.users().some((user) => user.id === sender.id && user.active);
    if (!online || !this.#isWanted(job)) return undefined;
    const reply = socket.awaitSignal(
      (signal, userId) =>
        signal.type === "reply" && signal.id === id && userId === sender.id ? signal.result : undefined,
      TURN_MS,
      handover.onAuthorityChange,
    );
    socket.emit({ type: "turn", id, tab });
    const result = await reply;
    // The asker may still be writing.
    if (!result) handover.noteAuthorityChange();
    return result;
  }
}
