// A name on one of our chat cards marks its token, as pointing at the token itself would.
import { actorAt } from "../../data/snapshots";
import { closest, inEveryWindow } from "../../foundry/dom";

/** The types call these protected. Foundry has no public way to mark a token, so systems use them. */
interface Hoverable {
  _onHoverIn?(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut?(event: Event): unknown;
  destroyed?: boolean;
}

let marked: Hoverable | undefined;

function tokenNamed(target: EventTarget | null): Token.Implementation | undefined {
  const sender = closest(target, "[data-message-id]:has(.an-chat) .message-sender");
  const speaker = game.messages.get(closest(sender, "[data-message-id]")?.dataset.messageId ?? "")?.speaker;
  const actor = actorAt(closest(target, ".an-chat [data-actor]")?.dataset.actor ?? "");
  const tokens = canvas.ready && (speaker || actor) ? canvas.tokens?.placeables : [];
  return tokens
    ?.filter((token) => (speaker ? token.id === speaker.token : token.actor === actor))
    .find(({ visible, document }) => visible && !document.isSecret);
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
