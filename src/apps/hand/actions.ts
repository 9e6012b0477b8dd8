// The hand's own buttons. Those that play the game are the sheet's.
import { onCommand } from "../../commands/send";
import { SYSTEM_ID } from "../../foundry/system";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import { openMenu } from "../base/menu";
import { preferences, SCALE } from "./preferences";
import { turnKey } from "./turn";

let underWay: Promise<unknown> = Promise.resolve();

export function watchCommands(): void {
  onCommand((command) => {
    underWay = Promise.allSettled([underWay, command]).then(() => undefined);
  });
}

/** A card that is still on its way must land first, or it would recharge from the wrong round. */
export async function endTurn(_event: Event, { dataset }: HTMLElement): Promise<void> {
  const { turn } = dataset;
  await underWay;
  await game.combats.find((fight) => turnKey(fight) === turn)?.nextTurn();
}

export async function toggleFolded(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "handFolded", !preferences().handFolded);
}

async function switchOff(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "handShown", false);
  notify("info", t("Hand.switchedOff"));
}

export function handMenu(_event: Event, button: HTMLElement): void {
  const { handScale } = preferences();
  const scaleBy = (step: number) => (): unknown => game.settings.set(SYSTEM_ID, "handScale", handScale + step);
  openMenu(button, [
    handScale < SCALE.max && { icon: "plus", label: t("Hand.larger"), run: scaleBy(SCALE.step) },
    handScale > SCALE.min && { icon: "minus", label: t("Hand.smaller"), run: scaleBy(-SCALE.step) },
    { icon: "close", label: t("Hand.switchOff"), run: switchOff },
  ]);
}
