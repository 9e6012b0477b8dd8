// How each user wants their hand. Its look belongs to the screen, so to the browser; pins follow the user.
import { SYSTEM_ID } from "../../foundry/system";

export interface Preferences {
  handShown: boolean;
  handFolded: boolean;
  /** In per cent. */
  handScale: number;
}

export const SCALE = { min: 70, max: 150, step: 10 };

export const preferences = (): Preferences => ({
  handShown: game.settings.get(SYSTEM_ID, "handShown"),
  handFolded: game.settings.get(SYSTEM_ID, "handFolded"),
  handScale: game.settings.get(SYSTEM_ID, "handScale"),
});

export function registerPreferences(onChange: () => void): void {
  const shared = { scope: "client", onChange } as const;
  const listed = (key: string): { name: string; hint: string; config: true } => ({
    name: `ANIMUSZ.Hand.${key}.name`,
    hint: `ANIMUSZ.Hand.${key}.hint`,
    config: true,
  });
  game.settings.register(SYSTEM_ID, "handShown", { ...shared, ...listed("shown"), type: Boolean, default: true });
  game.settings.register(SYSTEM_ID, "handScale", {
    ...shared,
    ...listed("scale"),
    type: Number,
    range: SCALE,
    default: 100,
  });
  game.settings.register(SYSTEM_ID, "handFolded", { ...shared, config: false, type: Boolean, default: false });
}

/** Unlinked tokens have their original's id, so a band of them shares its pins. */
const pinKey = (actor: Actor.Implementation, card: string): string => `${actor.id}-${card}`;

export const isPinned = (actor: Actor.Implementation, card: string): boolean =>
  !!game.user.getFlag(SYSTEM_ID, "pinned")?.[pinKey(actor, card)];

export const togglePin = (actor: Actor.Implementation, card: string): Promise<unknown> =>
  game.user.setFlag(SYSTEM_ID, "pinned", { [pinKey(actor, card)]: !isPinned(actor, card) });
