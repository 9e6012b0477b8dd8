// What follows from an action's effects: the marks that its moves reach (11.1, 8.12), and fortune dealt from the pool.
import { add, findCharacter, findParty, set } from "../actions/draft";
import type { Draft, Track } from "../actions/draft";
import { read } from "../actions/fields";
import { replay, valueAfter } from "../actions/history";
import type { Cause, Replayed } from "../actions/history";
import { now } from "../clock";
import type { Moment } from "../clock";
import { dealFortune } from "../party/fortune";
import { Refusal, requireWhole } from "../refusal";
import type { ActorSnapshot } from "../snapshots";
import { applyEffect, recipientsOf } from "./apply";
import type { Line } from "./effects";
import { lifeMarkField, lifeMarksDue } from "./life-marks";
import { meterAt } from "./held-meters";
import { isMeterField, MAX_METER } from "./meters";
import type { Meter, MeterField } from "./meters";
import { causeOfMark } from "./meters";
import type { FiredMark } from "./meters";

const marksBetween = ({ marks }: Meter, from: number, to: number): Line[] =>
  marks.filter(({ at }) => from < at && at <= to).sort((a, b) => a.at - b.at);

const stepsOf = ({ action }: Draft, { history }: Track): Replayed[] =>
  replay(history).filter((step) => step.action === action && step.cause !== "cost");

/** Whose marks fall on whom: a tracker's on those that it affects, any other's on the one who has it. */
const bearersOf = (draft: Draft, actor: ActorSnapshot): ActorSnapshot[] =>
  actor.kind === "tracker" ? actor.affects.flatMap((uuid) => draft.find(uuid) ?? []) : [actor];

/** `earlier` are the marks that the action had fired before its outcome changed. */
function fireMarks(draft: Draft, moment: Moment | undefined, earlier: readonly FiredMark[]): FiredMark[] {
  const fired: FiredMark[] = [];
  /** For each meter, how many of the action's steps have been looked at. */
  const seen = new Map<Track, number>();

  function follow(track: Track, actor: ActorSnapshot): void {
    const source = actor.kind === "party" ? {} : { who: actor.uuid, name: actor.name, field: track.field };
    const causeAt = (at: number): Cause => causeOfMark({ at, effects: [], ...source });
    const fire = (marks: readonly Line[]): void => {
      const due = marks.filter(({ at }) => !fired.some((mark) => causeOfMark(mark) === causeAt(at)));
      for (const { at, effects } of due) {
        fired.push({ at, effects, ...source });
        for (const effect of effects) {
          for (const recipient of recipientsOf(draft, effect, bearersOf(draft, actor)))
            applyEffect(draft, recipient, effect, causeAt(at), moment);
        }
      }
    };

    const move = stepsOf(draft, track).slice(seen.get(track));
    if (actor.kind === "character" && track.field === "wounds") {
      const due = lifeMarksDue(actor, move, ({ at }) => earlier.some((mark) => causeOfMark(mark) === causeAt(at)));
      for (const { at } of due) set(draft, actor, lifeMarkField(at), now(actor.clock), causeAt(at));
      return fire(due);
    }
    const meter = meterAt(actor, track.field);
    if (!meter) return;
    const [from, to] = [Number(move[0]?.from ?? 0), Number(move.at(-1)?.to ?? 0)];
    const movedSince = track.at !== undefined && track.at < track.history.length;
    if (!movedSince) return fire(marksBetween(meter, from, to));
    // Others have moved the meter since, and fired their own marks, so new ones count from where it stands.
    const value = (): number => Number(read(actor, track.field));
    const reached = Math.max(to, value());
    fire(earlier.filter((mark) => causeOfMark(mark) === causeAt(mark.at) && mark.at <= reached));
    fire(marksBetween(meter, Number(valueAfter(track.opened)), value()));
  }

  const hasMarks = ({ who, field }: Track): boolean =>
    isMeterField(field) || (field === "wounds" && !!findCharacter(draft, who)?.boss);
  const hasMoved = (track: Track): boolean => hasMarks(track) && seen.get(track) !== stepsOf(draft, track).length;
  // In a fixed order, since the draft's own depends on how often the action has been settled.
  const next = (): Track | undefined =>
    [...draft.tracks].filter(([, track]) => hasMoved(track)).sort(([a], [b]) => (a < b ? -1 : 1))[0]?.[1];
  for (let track = next(); track; track = next()) {
    const actor = draft.find(track.who);
    if (actor) follow(track, actor);
    // Only now, so that what a meter's own marks do to it fires nothing.
    seen.set(track, stepsOf(draft, track).length);
  }
  return fired;
}

/** Call it once, when an action's own effects are on the draft. Returns the marks fired. */
export function applyKnockOns(draft: Draft, moment?: Moment, earlier: readonly FiredMark[] = []): FiredMark[] {
  const fired = fireMarks(draft, moment, earlier);
  for (const who of new Set([...draft.tracks.values()].map((track) => track.who))) {
    const party = findParty(draft, who);
    if (party) dealFortune(draft, party);
  }
  return fired;
}

/** Moves a meter by hand. Returns the marks fired. */
export function moveMeter(draft: Draft, actor: ActorSnapshot, field: MeterField, delta: number): FiredMark[] {
  const meter = meterAt(actor, field);
  if (!meter) throw new Refusal("noSuchMeter", { name: actor.name });
  const most = field === "tension" ? meter.max : MAX_METER;
  requireWhole(field === "tension" ? field : "amount", delta, -most, most);
  add(draft, actor, field, delta);
  return applyKnockOns(draft);
}
