// A name on one of our chat cards marks its token, as pointing at the token itself would.
import { actorAt } from "../../data/actors";
import { closest, inEveryWindow } from "../../foundry/dom";

/** The types call these protected. Foundry has no public way to mark a token, so systems use them. */
interface Hoverable {
  _onHoverIn?(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut?(event: Event): unknown;
  destroyed?: boolean;
}

let marked: Hoverable | undefined;

const NAMES = ".an-chat [data-actor], [data-message-id]:has(.an-chat) .message-sender";

function actorOf(name: HTMLElement): Actor.Implementation | undefined {
  if (name.dataset.actor) return actorAt(name.dataset.actor);
  const speaker = game.messages.get(closest(name, "[data-message-id]")?.dataset.messageId ?? "")?.speaker;
  return actorAt(`${speaker?.token ? `Scene.${speaker.scene}.Token.${speaker.token}.` : ""}Actor.${speaker?.actor}`);
}

function tokenNamed(target: EventTarget | null): Token.Implementation | undefined {
  const name = closest(target, NAMES);
  const actor = name && canvas.ready && actorOf(name);
  if (!actor) return undefined;
  // An older card may call an actor by another name than its token now bears, and must not see through the disguise.
  const isKnown = (token: Token.Implementation): boolean =>
    actor.testUserPermission(game.user, "OBSERVER") || !!name.textContent?.includes(token.name);
  return canvas.tokens?.placeables.find(
    (token) => token.actor === actor && token.visible && !token.document.isSecret && isKnown(token),
  );
}

function unmark(event: Event): void {
  if (!marked?.destroyed) marked?._onHoverOut?.(event);
  marked = undefined;
}

function mark(event: Event): void {
  unmark(event);
  marked = tokenNamed(event.target) as Hoverable | undefined;
  marked?._onHoverIn?.(event, { hoverOutOthers: true });
}

export function markNamedTokens(): void {
  inEveryWindow((page) => {
    // Captured, so that our mark is gone before the canvas sets its own.
    for (const type of ["pointerover", "focusin"]) page.addEventListener(type, mark, true);
    for (const type of ["pointerout", "focusout"]) page.addEventListener(type, unmark, true);
  });
}
