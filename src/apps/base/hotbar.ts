import { notify } from "../../text/notify";
import { t } from "../../text/translate";

const SLOTS = 50;

/** Does what dragging this data to the hotbar's first free slot does. */
export function putOnHotbar(dragged: object): void {
  const taken = (slot: number): boolean => game.macros.has(game.user.hotbar[slot] ?? "");
  const free = Array.from({ length: SLOTS }, (_, index) => index + 1).find((slot) => !taken(slot));
  if (!free) return notify("warn", t("Sheet.hotbarFull"));
  // The hook's types know only Foundry's own kinds of dragged data.
  Hooks.call("hotbarDrop", ui.hotbar as never, dragged as never, free);
}
