import { canvas, game, Hooks } from "./globals";
import { strict } from "./strict";

/** There is no map: a token can only be controlled and targeted. */
export class Token {
  readonly renderFlags = { set: (flags: object): unknown => Hooks.callAll("refreshToken", this, flags) };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  /** A player sees through the tokens that they observe, and only if those have sight. There are no walls. */
  get visible(): boolean {
    const { hidden, parent: scene } = this.document;
    if (game.user.isGM || hidden) return game.user.isGM;
    if (this.controlled || !scene?.tokenVision) return true;
    return scene.tokens.some(({ sight, actor }) => sight.enabled && !!actor?.testUserPermission(game.user, "OBSERVER"));
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.controlled) Hooks.callAll("controlToken", this, Boolean(controlled.add(this)));
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

const controlled = new Set<Token>();
const objects = new WeakMap<TokenDocument, Token>();

function objectOf(document: TokenDocument): Token {
  const token = objects.get(document) ?? new Token(document);
  objects.set(document, token);
  return token;
}

class TokenLayer {
  get placeables(): Token[] {
    return canvas.scene?.tokens.map(objectOf) ?? [];
  }

  get controlled(): Token[] {
    return [...controlled];
  }

  get(id: string | null | undefined): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  releaseAll(): void {
    for (const token of controlled) token.release();
  }

  /** The sandbox's own: lets go of a token that has left the scene. */
  forget(document: TokenDocument): void {
    objects.get(document)?.release();
    objects.get(document)?.setTarget(false, { releaseOthers: false });
  }
}

export interface Canvas {
  ready: boolean;
  scene: Scene | null;
  tokens: TokenLayer;
  draw(scene: Scene | null): void;
}

export const createCanvas = (): Canvas => ({
  ready: false,
  scene: null,
  tokens: strict("canvas.tokens", new TokenLayer()),
  draw(scene) {
    if (scene === canvas.scene) return;
    for (const document of canvas.scene?.tokens ?? []) canvas.tokens.forget(document);
    Object.assign(canvas, { scene, ready: scene !== null });
    Hooks.callAll(scene ? "canvasReady" : "canvasTearDown", canvas);
  },
});
