import { DIFFICULTIES, MAX_MIS, recordOf, SCOPES, USUAL_BANDS } from "../rules";
import type { Scope, Switches } from "../rules";
import { SYSTEM_ID } from "./system";

/** The world settings (chapter 10), and what the system notes about the world. */
export interface Settings {
  defaultMis: number;
  gnMode: "offered" | "rolled";
  initiative: "rolled" | "fixed";
  autoApply: Scope;
  playersSeeOdds: boolean;
  playersMayUndo: boolean;
  draws: boolean;
  measure: boolean;
  engagedSpaces: number;
  nearSpaces: number;
  farSpaces: number;
  attributePoints: number;
  characterPoints: number;
  session: number;
  circumstances: Switches;
  welcomed: boolean;
  /** The format of the saved data. A world that has never been migrated is of the first. */
  format: number;
}

const UNLISTED = ["session", "circumstances", "welcomed", "format"];

export const setting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  // The types do not follow a generic key to its value.
  game.settings.get(SYSTEM_ID, key as keyof Settings) as Settings[Key];

/** `onChange` runs on every client when a setting changes. */
export function registerSettings(onChange: () => void): void {
  const { BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;
  type Field = foundry.data.fields.DataField.Any;
  const count = (initial: number, min: number, max?: number): Field =>
    new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
  const choice = (key: string, options: readonly string[], initial: string): Field =>
    new StringField({ required: true, initial, choices: recordOf(options, (id) => `ANIMUSZ.Settings.${key}.${id}`) });

  const fields: Record<keyof Settings, Field> = {
    defaultMis: count(DIFFICULTIES.average, 1, MAX_MIS),
    gnMode: choice("gnMode", ["offered", "rolled"], "offered"),
    initiative: choice("initiative", ["rolled", "fixed"], "rolled"),
    autoApply: choice("autoApply", SCOPES, "user"),
    playersSeeOdds: new BooleanField({ initial: true }),
    playersMayUndo: new BooleanField({ initial: false }),
    measure: new BooleanField({ initial: true }),
    engagedSpaces: count(USUAL_BANDS.engaged, 1),
    nearSpaces: count(USUAL_BANDS.near, 1),
    farSpaces: count(USUAL_BANDS.far, 1),
    draws: new BooleanField({ initial: true }),
    attributePoints: count(55, 33, 78),
    characterPoints: count(5, 0, 30),
    session: count(0, 0),
    circumstances: new ObjectField({ initial: { revision: 0, list: [] } }),
    welcomed: new BooleanField({ initial: false }),
    format: count(1, 1),
  };
  for (const [key, type] of Object.entries(fields)) {
    const config = !UNLISTED.includes(key);
    const labels = config ? { name: `ANIMUSZ.Settings.${key}.name`, hint: `ANIMUSZ.Settings.${key}.hint` } : {};
    const options = { ...labels, scope: "world", config, type, default: type.initial, onChange };
    // The types want each key paired with its own kind of field, which a loop cannot show.
    game.settings.register(SYSTEM_ID, key as "session", options as never);
  }
}

/** Whether this user is shown chances. */
export const showsOdds = (): boolean => game.user.isGM || setting("playersSeeOdds");
