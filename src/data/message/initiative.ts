import { SIDES } from "../../rules";
import { arrayField, integerField, schemaField, stringField } from "../fields";
import { model } from "../model";

export interface InitiativeRow {
  /** The actor's UUID, or "". */
  actor: string;
  name: string;
  img: string;
  /** Without the fraction that breaks ties. */
  result: number;
  /** None for a result that is fixed or was typed in. */
  faces: number[];
}

/** A fight's order of turns, as players may know it. */
export class InitiativeModel extends model<{ rows: InitiativeRow[] }>(() => ({
  rows: arrayField(
    schemaField<InitiativeRow>({
      actor: stringField(),
      name: stringField(),
      img: stringField(),
      result: integerField(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      faces: arrayField(integerField(1, SIDES)),
    }),
  ),
})) {}
