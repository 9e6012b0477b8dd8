// Turns the options of a test into what the rules plan from.
import type { Viewpoint } from "../../data/map";
import type { Request } from "../../data/message/request";
import type { RollMode } from "../../foundry/compat";
import {
  allGear,
  asCard,
  characterIn,
  checkedStakes,
  dosing,
  matesOf,
  Refusal,
  TESTED,
  treatmentCard,
} from "../../rules";
import type { Attempt, Character, Check, Choices, GivenStakes } from "../../rules";
import type { World } from "../host";
import { heldItem, itemAs, requireOneOf, targetsIn } from "./command";
import type { Command } from "./command";

/** A test as a player sets it up: a card or a piece of gear by its item id, or a check. */
export interface TestOptions {
  actor: string;
  card?: string;
  /** In place of a card: the identifier of a condition to treat on the one target, or on the actor. */
  treats?: string;
  check?: Check;
  opposedBy?: Check;
  mis?: number;
  targets?: string[];
  viewpoint?: Viewpoint;
  choices?: Choices;
  stakes?: GivenStakes;
  /** The id of the request that this answers, which then sets the check, the MIS and the stakes. */
  request?: string;
  /** For the GM only. */
  misHidden?: boolean;
  override?: boolean;
}

export const checked = ({ attribute, skill }: Check): Check => ({
  attribute: attribute && requireOneOf(TESTED, attribute),
  skill: String(skill ?? ""),
});

function requestFor(world: World, { request, actor }: TestOptions, name: string): Request | undefined {
  if (!request) return undefined;
  const message = world.message(request);
  if (message?.type !== "request") throw new Refusal("messageGone");
  const { system } = message;
  if (!system.asked.some(({ uuid }) => uuid === actor)) throw new Refusal("notInTest", { name });
  if (world.hasAnswered(request, actor)) throw new Refusal("alreadyAnswered", { name });
  return system;
}

/** An answer to the GM's request is blind if that was asked for. Neither it nor an opposed test is kept from the GM. */
export function modeFor(request: Request | undefined, mode: RollMode, opposed = false): RollMode {
  if (request?.blind) return "blind";
  return (request || opposed) && mode === "self" ? "gm" : mode;
}

/** Reads the documents that options name. The one who clicks and the authority both plan a test from this. */
export function attemptOf(
  { draft, world }: Pick<Command, "draft" | "world">,
  options: TestOptions,
): Attempt & { request?: Request } {
  const character = characterIn(draft, options.actor);
  const { choices } = options;
  const request = requestFor(world, options, character.name);
  const targets = request ? [] : targetsIn(draft, options.targets);
  placeOnScene(world, character, targets, options.viewpoint);
  if (request) return { character, check: request.check, mis: request.mis, stakes: request.stakes, choices, request };

  const measured = (): Attempt["map"] => world.surroundings(options.actor, options.viewpoint);
  if (options.treats) {
    const [patient = character] = targets;
    const card = treatmentCard(character, patient, String(options.treats), world.treatmentLooks);
    return { character, card, mis: options.mis, targets: [patient], choices, map: measured() };
  }
  if (!options.card) {
    const mis = options.mis ?? world.setting("defaultMis");
    const [check, opposedBy] = [options.check, options.opposedBy].map((given) => given && checked(given));
    return { character, check, opposedBy, mis, targets, choices, stakes: checkedStakes(options.stakes) };
  }
  const gear = allGear(character).find(({ id }) => id === options.card);
  const card = gear
    ? dosing(asCard(gear), character, targets)
    : itemAs(heldItem(world, options.actor, options.card), "action");
  if (!card) throw new Refusal("itemGone");
  return {
    character,
    card,
    mis: options.mis,
    targets,
    choices,
    mates: matesOf(draft, character),
    map: measured(),
  };
}

/** Puts all who take part in a test on the scene of the one who clicked, which need not be the one in view here. */
export function placeOnScene(world: World, user: Character, others: readonly Character[], viewpoint?: Viewpoint): void {
  const circumstances = world.circumstances(user.uuid, viewpoint);
  for (const character of [user, ...others]) character.circumstances = circumstances;
}
