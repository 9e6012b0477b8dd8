// What the authority keeps true without being asked. It works from stored state alone, so repeating it changes nothing.
import { drawsCards, Refusal, statusesOf } from "../../rules";
import type { Status } from "../../rules";
import { conditionsRound, fallByHand } from "../handlers/conditions";
import { trackerRound } from "../handlers/meters";
import { subjectOfMessage } from "../handlers/subject";
import { announceAffliction, dealPool, followFights } from "../handlers/reconcile";
import type { Reconciliation } from "../handlers/reconcile";
import { decidedOf } from "./commit";
import type { Committer, Decided } from "./commit";
import { requireLease } from "./election";
import type { WriteLease } from "./election";
import { actorsOf } from "./journal";
import type { Entry } from "./journal";
import type { Parts } from "./parts";

const RETRY_MS = 1000;
const MAX_RETRIES = 6;

/**
 * How long a message keeps writes that are made. Clearing them draws it again, which Foundry can get wrong while the
 * message is new. Nothing but the message shows that the world's values were written, so those go sooner.
 */
const keptFor = (entries: readonly Entry[]): number =>
  entries.some(({ writes }) => writes.session ?? writes.time) ? 3000 : 60_000;

/** For a GM, or for an earlier write. That is no failure: when either comes, the actor is looked at again. */
const onlyWaits = (error: unknown): boolean =>
  error instanceof Refusal && ["needsGm", "unfinished"].includes(error.reason);

interface Icons {
  missing: Status[];
  surplus: Status[];
  stale: boolean;
}

export class Reconciler {
  readonly #due = new Set<string>();
  /** Whether each character was broken when this tab last looked. */
  readonly #broken = new Map<string, boolean>();
  #scheduled = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: Parts & { committer: Committer }) {
    parts.handover.onAuthorityChange(() => this.#broken.clear());
  }

  /** Has the authority look at these actors, and at pending writes, once the present burst of changes is over. */
  schedule(uuids: Iterable<string> = []): void {
    for (const uuid of uuids) this.#due.add(uuid);
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => void this.#run());
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#timer);
    if (ms < Infinity) this.#timer = setTimeout(() => this.schedule(), ms);
  }

  async #run(): Promise<void> {
    const { election, journal } = this.parts;
    const awaiting = journal.unmade().flatMap((entry) => ["", ...journal.actorsAwaiting(entry)]);
    const unfinished = awaiting.filter((uuid) => election.isAuthorityUser(uuid));
    const mine = [...this.#due].filter((uuid) => election.isAuthorityUser(uuid));
    this.#due.clear();
    this.#scheduled = false;
    const subjects = [...mine, ...unfinished];

    if (subjects.length) {
      // Nothing tells this tab when the leading one closes, so it keeps asking while a write is half done.
      if (!(await election.leads())) return this.#wakeIn(unfinished.length ? RETRY_MS : Infinity);
      // Icons queue apart, so that commands which arrive meanwhile do not wait for them.
      const stateDone = await this.#inCharge(subjects, (lease) => this.#followState(mine, lease));
      const stale = mine.filter((uuid) => this.#iconsOf(uuid).stale);
      const iconsDone = !stale.length || (await this.#inCharge(stale, (lease) => this.#followIcons(stale, lease)));
      const done = stateDone && iconsDone;
      this.#failures = done ? 0 : this.#failures + 1;
      if (!done && this.#failures <= MAX_RETRIES)
        setTimeout(() => this.schedule(mine), RETRY_MS * 2 ** (this.#failures - 1));
    }
    await this.#clearFinished();
  }

  /** Does some work in the order of commands. False if it failed, or this tab was not in charge. */
  async #inCharge(subjects: readonly string[], work: (lease: WriteLease) => Promise<boolean>): Promise<boolean> {
    const { host, socket, election, handover } = this.parts;
    const done = await socket
      .enqueue(async () => {
        if (!(await handover.takeCharge(subjects[0] ?? ""))) return false;
        return socket.writeAlone(() => work(election.ownLease(subjects)));
      })
      .catch((error: unknown) => host.logFailure("Reconciling failed, and will be tried again.", error));
    return done === true;
  }

  /** Runs every task to its end, even where one fails. */
  async #all(tasks: Promise<unknown>[]): Promise<boolean> {
    const failed = (await Promise.allSettled(tasks)).filter((task) => task.status === "rejected");
    for (const { reason } of failed)
      if (!onlyWaits(reason)) this.parts.host.logFailure("Reconciling failed, and will be tried again.", reason);
    return !failed.length;
  }

  #decided({ id, draft, decision }: Reconciliation): Decided {
    return decidedOf(id, this.parts.host.user().id, draft, decision);
  }

  async #write(decided: Decided, lease: WriteLease): Promise<void> {
    const { committer } = this.parts;
    committer.refuseUnwritable(decided, lease);
    for (const error of (await committer.commit([decided], lease)).values()) throw error;
  }

  async #followState(uuids: readonly string[], lease: WriteLease): Promise<boolean> {
    const { host, committer } = this.parts;
    const { world, randomId } = host;
    const changing = (all: Reconciliation[]): Decided[] =>
      all.map((reconciliation) => this.#decided(reconciliation)).filter(({ writes }) => actorsOf(writes).length);
    const inTurn = async (all: Decided[]): Promise<void> => {
      for (const decided of all) await this.#write(decided, lease);
    };

    const results = [await committer.completePending(lease)];
    // An unlinked token inherits what is written to its base actor, so it is decided after that one is written.
    const first = changing(followFights(world, uuids, randomId));
    const bases = first.flatMap(({ writes }) => actorsOf(writes));
    const later = uuids.filter((uuid) => bases.includes(world.actor(uuid)?.base ?? ""));
    const now = first.filter(({ writes }) => !actorsOf(writes).some((uuid) => later.includes(uuid)));
    const sideBySide = (all: Decided[]): Promise<boolean> =>
      this.#all([
        inTurn(all.filter(({ post }) => post)),
        ...all.filter(({ post }) => !post).map((decided) => this.#write(decided, lease)),
      ]);
    results.push(await sideBySide(now), await sideBySide(changing(followFights(world, later, randomId))));

    for (const uuid of uuids.filter((one) => host.user().isGM && world.actor(one)?.type === "party"))
      results.push(await sideBySide(changing([dealPool(world, uuid, randomId())])));
    for (const uuid of uuids) results.push(await this.#all([this.#followConditions(uuid, lease)]));
    for (const uuid of uuids.filter((one) => host.user().isGM && world.actor(one)?.type === "tracker"))
      results.push(await this.#all([this.#followTracker(uuid, lease)]));
    return results.every(Boolean);
  }

  /** Each is decided on what the one before it has written. */
  async #followConditions(uuid: string, lease: WriteLease): Promise<void> {
    const { host } = this.parts;
    const fall = fallByHand(host.world, uuid, host.icons(uuid), host.randomId());
    if (fall) await this.#write(this.#decided(fall), lease);
    for (let round; (round = conditionsRound(host.world, uuid, host.user().isGM));)
      await this.#write(this.#decided(round), lease);
  }

  async #followTracker(uuid: string, lease: WriteLease): Promise<void> {
    const { world, randomId } = this.parts.host;
    for (let round; (round = trackerRound(world, uuid, randomId()));) await this.#write(this.#decided(round), lease);
  }

  #iconsOf(uuid: string): Icons {
    const { host } = this.parts;
    const character = host.world.snapshot(uuid);
    const wanted = character?.kind === "character" ? statusesOf(character) : [];
    const shown = host.icons(uuid);
    const missing = wanted.filter((status) => !shown.includes(status));
    const surplus = character?.kind === "character" ? shown.filter((status) => !wanted.includes(status)) : [];
    if (!missing.includes("broken")) this.#broken.set(uuid, wanted.includes("broken"));
    return { missing, surplus, stale: missing.length + surplus.length > 0 };
  }

  /** Token icons need real Active Effects. A base actor goes before its unlinked tokens, which inherit its icons. */
  async #followIcons(uuids: readonly string[], lease: WriteLease): Promise<boolean> {
    const { world, store, randomId } = this.parts.host;
    const broken: string[] = [];
    const follow = async (uuid: string): Promise<void> => {
      const { missing, surplus } = this.#iconsOf(uuid);
      requireLease(lease);
      if (missing.length) await store.addIcons(uuid, missing);
      if (missing.includes("broken")) {
        // The icon records that the GM has been told. Where a module vetoes it, only this tab's memory can.
        const before = this.#broken.get(uuid);
        if (before === false || (!before && !this.#iconsOf(uuid).missing.includes("broken"))) broken.push(uuid);
        this.#broken.set(uuid, true);
      }
      requireLease(lease);
      if (surplus.length) await store.removeIcons(uuid, surplus);
    };

    const tokens = uuids.filter((uuid) => world.actor(uuid)?.base);
    const actorsDone = await this.#all(uuids.filter((uuid) => !tokens.includes(uuid)).map(follow));
    const tokensDone = await this.#all(tokens.map(follow));
    const names = broken.flatMap((uuid) => {
      const character = world.snapshot(uuid);
      return character?.kind === "character" && !drawsCards(character) ? character.name : [];
    });
    const whispers = names.map((name) => this.#decided(announceAffliction(world, name, randomId())));
    const failures = await this.parts.committer.commit(whispers, lease);
    return actorsDone && tokensDone && !failures.size;
  }

  /** Clears `pending` from old messages, several at a time. */
  async #clearFinished(): Promise<void> {
    const { host, election, journal, committer } = this.parts;
    const finished = (): { id: string; subject: string; left: number; kept: number }[] =>
      journal.finished().flatMap(({ message, entries }) => {
        const subject = subjectOfMessage(message);
        if (!election.inCharge(subject) || !committer.mayAmend(message, election.ownLease([subject]))) return [];
        const [kept, madeAt] = [keptFor(entries), Math.max(-Infinity, ...entries.map((entry) => entry.madeAt ?? 0))];
        return { id: message.id, subject, kept, left: madeAt + kept - performance.now() };
      });

    const due = finished().filter(({ left }) => left <= 0);
    const subjects = due.map(({ subject }) => subject);
    if (due.length) {
      await this.#inCharge(subjects, async (lease) => {
        const old = finished().filter(({ left, kept }) => left <= kept / 2);
        requireLease(lease);
        await host.store.updateMessages(old.map(({ id }) => ({ id, system: { pending: [] } })));
        return true;
      });
    }
    // One that could not be cleared is tried again a whole period later.
    const waits = finished().map(({ id, left, kept }) => (due.some((one) => one.id === id) ? kept : Math.max(0, left)));
    this.#wakeIn(Math.min(...waits));
  }
}
