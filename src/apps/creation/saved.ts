// An unfinished hero waits in this browser, so that a reload loses nothing and the actor is not touched.
import { SYSTEM_ID } from "../../foundry/system";
import { ATTRIBUTES, FIRST_ATTRIBUTE, recordOf, whole } from "../../rules";
import type { Blueprint } from "../../rules";
import type { Drafts } from "./drafts";

export interface Saved {
  step: string;
  /** Null until the player types one. */
  name: string | null;
  drafts: Drafts;
}

const keyOf = ({ uuid }: Actor.Implementation): string =>
  `${SYSTEM_ID}.creation.${game.world.id}.${game.user.id}.${uuid}`;

const words = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

function blueprintFrom(stored: Blueprint): Blueprint {
  const { min, max } = FIRST_ATTRIBUTE;
  return {
    career: String(stored.career),
    attributes: recordOf(ATTRIBUTES, (id) => whole(stored.attributes[id], min, max)),
    ...recordOf(["skills", "cards", "talents"], (kind) => words(stored[kind])),
  };
}

/** The saved choices, or undefined if there are none that can be read. */
export function recall(actor: Actor.Implementation): Saved | undefined {
  try {
    const { step, name, blueprint, edited, earlier = [] } = JSON.parse(localStorage.getItem(keyOf(actor)) ?? "");
    return {
      step: String(step),
      name: typeof name === "string" ? name : null,
      drafts: { current: blueprintFrom(blueprint), edited: edited !== false, earlier: earlier.map(blueprintFrom) },
    };
  } catch {
    return undefined;
  }
}

/** Keeps the choices, or with null forgets them. False if the browser has no room or no storage. */
export function keep(actor: Actor.Implementation, saved: Saved | null): boolean {
  try {
    if (saved) {
      const { current: blueprint, ...rest } = saved.drafts;
      localStorage.setItem(keyOf(actor), JSON.stringify({ step: saved.step, name: saved.name, blueprint, ...rest }));
    } else localStorage.removeItem(keyOf(actor));
    return true;
  } catch {
    return false;
  }
}
