import { InitiativeModel } from "../data/message/initiative";
import type { InitiativeRow } from "../data/message/initiative";
import { isEven } from "../rules";
import type { CardKind } from "./card-kind";

export interface InitiativeView {
  rows: (InitiativeRow & { dice: { face: number; success: boolean }[] })[];
}

export const INITIATIVE_CARD: CardKind<InitiativeView> = {
  template: "chat/initiative",
  context({ system }) {
    if (!(system instanceof InitiativeModel)) return undefined;
    const diceOf = ({ faces }: InitiativeRow): InitiativeView["rows"][number]["dice"] =>
      faces.map((face) => ({ face, success: isEven(face) }));
    return { rows: system.rows.map((row) => ({ ...row, dice: diceOf(row) })) };
  },
  buttons: {},
};
