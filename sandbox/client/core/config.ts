import type { TypeDataModel } from "../../common/data-model";
import { type Data, mapValues } from "../../common/objects";
import type { Enricher } from "../applications/ux/text-editor";
import { backend } from "../data/backend";
import { Roll } from "../dice/roll";
import { Die } from "../dice/terms";
import * as documents from "../documents";
import { ActiveEffectTypeDataModel } from "../documents/active-effect";
import { Ruler, TokenRuler } from "../map/ruler";
import { Token } from "./canvas";
import { host } from "./globals";
import { CORE_STATUSES, SPECIAL_STATUSES, type StatusEffect, statusList } from "./status-effects";
import { retire, strict } from "./strict";

interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

type Modes = Record<string, { label: string }>;
type Classes = Omit<typeof documents, "ClientDocument" | "TokenDocument" | "WallDocument"> & {
  Token: typeof documents.TokenDocument;
  Wall: typeof documents.WallDocument;
};

export type Config = { [Name in keyof Classes]: DocumentConfig<Classes[Name]> } & {
  Actor: { trackableAttributes: Data };
  Canvas: { rulerClass: typeof Ruler };
  ChatMessage: { modes: Modes };
  Combat: { initiative: { formula: string | null; decimals: number } };
  Dice: { rolls: (typeof Roll)[]; terms: Data; rollModes: Modes; randomUniform(): number };
  DatabaseBackend: typeof backend;
  TextEditor: { enrichers: Enricher[] };
  Token: { objectClass: typeof Token; rulerClass: typeof TokenRuler };
  statusEffects: StatusEffect[];
  specialStatusEffects: typeof SPECIAL_STATUSES;
  time: { roundTime: number; turnTime: number };
  sounds: { dice: string };
  fontDefinitions: Data;
  debug: { hooks: boolean };
};

const MODES = { public: "Public", gm: "Private to GMs", blind: "Blind to GMs", self: "Self only" };

function section<Class extends { documentName: string }, More>(
  documentClass: Class,
  more?: More,
): DocumentConfig<Class> & More {
  const common = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} };
  return strict(`CONFIG.${documentClass.documentName}`, Object.assign(common, more));
}

export function createConfig(): Config {
  const modern = host.generation >= 14;
  const modes = mapValues(MODES, (label) => ({ label }));
  const rollModes = Object.fromEntries(Object.entries(modes).map(([mode, entry]) => [`${mode}roll`, entry]));
  let statusEffects = statusList([...CORE_STATUSES]);

  const config: Config = {
    ActiveEffect: section(documents.ActiveEffect, { legacyTransferral: false }),
    Actor: section(documents.Actor, { trackableAttributes: {} }),
    Adventure: section(documents.Adventure),
    ChatMessage: section(documents.ChatMessage, { modes: { ...modes, ic: { label: "In character" } } }),
    Combat: section(documents.Combat, { initiative: { formula: null, decimals: 2 } }),
    Combatant: section(documents.Combatant),
    CombatantGroup: section(documents.CombatantGroup),
    Folder: section(documents.Folder),
    Item: section(documents.Item),
    JournalEntry: section(documents.JournalEntry),
    JournalEntryPage: section(documents.JournalEntryPage),
    Macro: section(documents.Macro),
    Scene: section(documents.Scene),
    Setting: section(documents.Setting),
    Token: section(documents.TokenDocument, { objectClass: Token, rulerClass: TokenRuler }),
    User: section(documents.User),
    Wall: section(documents.WallDocument),
    Canvas: strict("CONFIG.Canvas", { rulerClass: Ruler }),
    Dice: strict("CONFIG.Dice", { rolls: [Roll], terms: { d: Die }, rollModes, randomUniform: () => Math.random() }),
    DatabaseBackend: backend,
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    get statusEffects() {
      return statusEffects;
    },
    set statusEffects(statuses) {
      statusEffects = statusList(statuses);
    },
    specialStatusEffects: { ...SPECIAL_STATUSES },
    time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
    sounds: { dice: "sounds/dice.wav" },
    fontDefinitions: {},
    debug: { hooks: false },
  };
  if (modern) {
    config.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
    retire(config.Dice, "CONFIG.Dice", ["rollModes"], 14);
    retire(config.ActiveEffect, "CONFIG.ActiveEffect", ["legacyTransferral"], 14);
  } else Reflect.deleteProperty(config.ChatMessage, "modes");
  return config;
}
