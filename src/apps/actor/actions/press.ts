import { closest } from "../../../foundry/dom";

/** A press of one of a sheet's buttons. */
export interface Press {
  actor: Actor.Implementation;
  button: HTMLElement;
  event: MouseEvent;
}

export type Actions = Record<string, (press: Press) => unknown>;

type Handler = (this: object, event: PointerEvent, button: HTMLElement) => void;

/** Plain functions as the `actions` of a sheet. */
export const asActions = (actions: Actions): Record<string, Handler> =>
  Object.fromEntries(
    Object.entries(actions).map(([name, act]): [string, Handler] => [
      name,
      function (event, button) {
        if ("actor" in this && this.actor instanceof Actor) act({ actor: this.actor, button, event });
      },
    ]),
  );

/** The value of `data-<name>` on an element, or on the nearest one around it. */
export const dataAt = (target: EventTarget | null, name: string): string | undefined =>
  closest(target, `[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;

export const itemAt = (actor: Actor.Implementation, element: Element): Item.Implementation | undefined =>
  actor.items.get(dataAt(element, "item-id") ?? "");

export function socketAt(target: EventTarget | null): number | undefined {
  const socket = dataAt(target, "socket");
  return socket === undefined ? undefined : Number(socket);
}
