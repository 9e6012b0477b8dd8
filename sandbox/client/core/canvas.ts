import type { createScrollingText } from "../map/view";
import { canvas, CONFIG, game, Hooks } from "./globals";
import type { Grid, Point } from "./grid";
import { strict } from "./strict";

/** What one client knows of a token on the viewed scene. `map/` draws it. */
export class Token {
  hover = false;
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

  get isVisible(): boolean {
    return this.visible;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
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

  /** Whether a double click is let through. The sandbox asks more than the Limited permission that a sheet needs. */
  _canView(_user: unknown, _event?: Event): boolean {
    return this.isOwner;
  }

  _onClickLeft2(_event: Event): void {
    void this.actor?.sheet?.render(true);
  }

  _onHoverIn(event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers)
      for (const other of canvas.tokens?.placeables ?? []) if (other !== this) other._onHoverOut(event);
    if (!this.hover) Hooks.callAll("hoverToken", this, (this.hover = true));
  }

  _onHoverOut(_event: Event): void {
    if (this.hover) Hooks.callAll("hoverToken", this, (this.hover = false));
  }
}

const controlled = new Set<Token>();
const objects = new WeakMap<TokenDocument, Token>();

function objectOf(document: TokenDocument): Token {
  const token = objects.get(document) ?? new CONFIG.Token.objectClass(document);
  objects.set(document, token);
  return token;
}

interface TokenHUD {
  object: Token | undefined;
  bind(object: Token): Promise<void>;
  close(): Promise<unknown>;
}

class TokenLayer {
  constructor(readonly hud: TokenHUD) {}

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
  grid: Grid | null;
  /** With the canvas switched off there are no layers, and no scene is ever drawn. */
  tokens: TokenLayer | undefined;
  interface: { createScrollingText: typeof createScrollingText } | undefined;
  draw(scene: Scene | null): void;
}

type Drawing = { hud: TokenHUD; createScrollingText: typeof createScrollingText };

export const createCanvas = (drawing: Drawing | null): Canvas => ({
  ready: false,
  scene: null,
  get grid() {
    return canvas.scene?.grid ?? null;
  },
  tokens: drawing ? strict("canvas.tokens", new TokenLayer(drawing.hud)) : undefined,
  interface: drawing ? strict("canvas.interface", { createScrollingText: drawing.createScrollingText }) : undefined,
  draw(scene) {
    if (scene === canvas.scene || !canvas.tokens) return;
    for (const document of canvas.scene?.tokens ?? []) canvas.tokens.forget(document);
    Object.assign(canvas, { scene, ready: scene !== null });
    Hooks.callAll(scene ? "canvasReady" : "canvasTearDown", canvas);
  },
});
