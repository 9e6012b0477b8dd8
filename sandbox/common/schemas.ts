import { DEFAULT_TOKEN, GRID_TYPES } from "./constants";
import { ADVENTURE_CONTENTS, type DocumentName, DOCUMENTS } from "./document-types";
import type { DataSchema } from "./fields/containers";
import * as f from "./fields/index";
import type { Generation } from "./host";
import type { Data } from "./objects";
import type { Manifest } from "./protocol";

/** The fields that are live objects on a client and plain data on the server. */
export interface SchemaKit {
  generation: Generation;
  manifest: Manifest;
  types(name: DocumentName): string[];
  system(name: DocumentName): f.DataField;
  embedded(name: DocumentName): f.DataField;
  foreign(name: DocumentName, initial?: () => string | null): f.DataField;
  userId(): string | null;
  artwork(name: DocumentName, source: Data): string | null;
}

const name = (): f.DataField => new f.StringField({ required: true, blank: false });
const text = (initial = ""): f.DataField => new f.StringField({ required: true, initial });
const maybeText = (): f.DataField => new f.StringField({ required: true, nullable: true, blank: false });
const flag = (initial = false): f.DataField => new f.BooleanField({ initial });
const number = (initial = 0): f.DataField => new f.NumberField({ required: true, nullable: false, initial });
const maybeNumber = (): f.DataField => new f.NumberField({ required: true });
const count = (initial: number | null): f.DataField =>
  new f.NumberField({ required: true, nullable: initial === null, integer: true, min: 0, initial });
const choice = (choices: number[], initial: number): f.DataField =>
  new f.NumberField({ required: true, choices, initial });
const sense = (): f.DataField => choice([0, 10, 20, 30, 40], 20);
const image = (initial: unknown = null): f.DataField => new f.FilePathField({ categories: ["IMAGE"], initial });
const id = (): f.DataField => new f.DocumentIdField();
const group = (fields: DataSchema): f.DataField => new f.SchemaField(fields);
const ownership = (level = 0): f.DataField => new f.ObjectField({ initial: { default: level } });

export function effectChangesField(generation: Generation): f.DataField {
  const how: DataSchema =
    generation >= 14
      ? { type: text("add"), value: new f.AnyField({ initial: "" }), phase: text("initial") }
      : { mode: choice([0, 1, 2, 3, 4, 5], 2), value: text() };
  return new f.ArrayField(group({ key: text(), ...how, priority: maybeNumber() }));
}

function effectTiming({ generation }: SchemaKit): DataSchema {
  const numbers = (...keys: string[]): DataSchema => Object.fromEntries(keys.map((key) => [key, maybeNumber()]));
  if (generation < 14) {
    const duration = numbers("startTime", "seconds", "rounds", "turns", "startRound", "startTurn");
    return { changes: effectChangesField(generation), duration: group({ ...duration, combat: id() }) };
  }
  const start = { ...numbers("time", "round", "turn", "initiative"), combat: id(), combatant: id() };
  return {
    duration: group({ value: count(null), units: text("seconds"), expiry: maybeText(), expired: flag() }),
    start: new f.SchemaField(start, { nullable: true, initial: null }),
    showIcon: choice([0, 1, 2], 1),
  };
}

function tokenFields({ manifest }: SchemaKit): DataSchema {
  const bar = (initial: string | null = null): f.DataField =>
    group({ attribute: new f.StringField({ required: true, nullable: true, blank: false, initial }) });
  return {
    name: text(),
    actorLink: flag(),
    texture: group({ src: image(DEFAULT_TOKEN) }),
    width: number(1),
    height: number(1),
    disposition: choice([-2, -1, 0, 1], -1),
    displayName: number(),
    displayBars: number(),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    lockRotation: flag(),
    sight: group({ enabled: flag(), range: number() }),
    flags: new f.ObjectField(),
  };
}

function sceneFields({ generation, manifest: { grid } }: SchemaKit): DataSchema {
  const background = (): f.DataField => group({ src: image() });
  const level = group({ _id: id(), name: name(), background: background() });
  return {
    width: number(4000),
    height: number(3000),
    padding: number(0.25),
    grid: group({
      type: choice(Object.values(GRID_TYPES), grid?.type ?? GRID_TYPES.SQUARE),
      size: count(100),
      distance: number(grid?.distance ?? 1),
      units: text(grid?.units),
    }),
    ...(generation >= 14 ? { levels: new f.ArrayField(level), initialLevel: id() } : { background: background() }),
  };
}

const typed = (kit: SchemaKit, of: DocumentName, initial?: string): DataSchema => ({
  type: new f.StringField({ required: true, choices: () => kit.types(of), initial }),
  system: kit.system(of),
});

const filed = (kit: SchemaKit): DataSchema => ({
  name: name(),
  folder: kit.foreign("Folder"),
  sort: number(),
  ownership: ownership(),
});

const SCHEMAS: Record<DocumentName, (kit: SchemaKit) => DataSchema> = {
  ActiveEffect: (kit) => ({
    name: name(),
    img: image(),
    ...typed(kit, "ActiveEffect", "base"),
    ...effectTiming(kit),
    disabled: flag(),
    description: new f.HTMLField(),
    origin: maybeText(),
    tint: text("#ffffff"),
    transfer: flag(true),
    statuses: new f.SetField(name()),
    sort: number(),
  }),
  Actor: (kit) => ({
    ...filed(kit),
    img: image((source: Data) => kit.artwork("Actor", source)),
    ...typed(kit, "Actor"),
    prototypeToken: group({ ...tokenFields(kit), appendNumber: flag(), prependAdjective: flag() }),
    items: kit.embedded("Item"),
    effects: kit.embedded("ActiveEffect"),
  }),
  Adventure: (kit) => ({
    name: name(),
    img: image(),
    caption: new f.HTMLField(),
    description: new f.HTMLField(),
    ...Object.fromEntries(
      ADVENTURE_CONTENTS.map((of) => [DOCUMENTS[of].collection, new f.SetField(new f.ObjectField())]),
    ),
    folder: kit.foreign("Folder"),
    sort: number(),
  }),
  ChatMessage: (kit) => ({
    ...typed(kit, "ChatMessage", "base"),
    style: choice([0, 1, 2, 3], 0),
    author: kit.foreign("User", kit.userId),
    timestamp: new f.NumberField({ required: true, nullable: false, initial: () => Date.now() }),
    title: new f.StringField(),
    flavor: new f.HTMLField(),
    content: new f.HTMLField(),
    speaker: group({ scene: id(), actor: id(), token: id(), alias: new f.StringField() }),
    whisper: new f.ArrayField(id()),
    blind: flag(),
    rolls: new f.ArrayField(new f.JSONField({ validate: isEvaluated, validationError: "must be an evaluated roll" })),
    sound: new f.FilePathField({ categories: ["AUDIO"] }),
    emote: flag(),
  }),
  Combat: (kit) => ({
    ...typed(kit, "Combat", "base"),
    scene: kit.foreign("Scene"),
    groups: kit.embedded("CombatantGroup"),
    combatants: kit.embedded("Combatant"),
    active: flag(),
    round: count(0),
    turn: count(null),
    sort: number(),
  }),
  Combatant: (kit) => ({
    ...typed(kit, "Combatant", "base"),
    actorId: id(),
    tokenId: id(),
    sceneId: id(),
    name: new f.StringField(),
    img: image(),
    initiative: maybeNumber(),
    hidden: flag(),
    defeated: flag(),
    group: new f.DocumentIdField({ readonly: false }),
  }),
  CombatantGroup: (kit) => ({
    ...typed(kit, "CombatantGroup", "base"),
    name: new f.StringField(),
    img: image(),
    initiative: maybeNumber(),
    ownership: ownership(),
  }),
  Folder: (kit) => ({
    name: name(),
    type: new f.StringField({ required: true, choices: () => kit.types("Folder") }),
    description: new f.HTMLField(),
    folder: kit.foreign("Folder"),
    sorting: new f.StringField({ required: true, choices: ["a", "m"], initial: "a" }),
    sort: number(),
    color: maybeText(),
  }),
  Item: (kit) => ({
    ...filed(kit),
    img: image((source: Data) => kit.artwork("Item", source)),
    ...typed(kit, "Item"),
    effects: kit.embedded("ActiveEffect"),
  }),
  JournalEntry: (kit) => ({ ...filed(kit), pages: kit.embedded("JournalEntryPage") }),
  JournalEntryPage: (kit) => ({
    name: name(),
    ...typed(kit, "JournalEntryPage", "text"),
    title: group({ show: flag(true), level: count(1) }),
    text: group({ content: new f.HTMLField({ required: false }), format: choice([1, 2], 1) }),
    src: maybeText(),
    sort: number(),
    ownership: ownership(-1),
  }),
  Macro: (kit) => ({
    ...filed(kit),
    type: new f.StringField({ required: true, choices: () => kit.types("Macro"), initial: "chat" }),
    author: kit.foreign("User", kit.userId),
    img: image("icons/svg/dice-target.svg"),
    scope: text("global"),
    command: text(),
  }),
  Scene: (kit) => ({
    ...filed(kit),
    active: flag(),
    ...sceneFields(kit),
    navigation: flag(true),
    tokenVision: flag(true),
    tokens: kit.embedded("Token"),
    walls: kit.embedded("Wall"),
    journal: kit.foreign("JournalEntry"),
    journalEntryPage: id(),
  }),
  Setting: () => ({
    key: name(),
    value: new f.JSONField({ required: true, nullable: true, initial: null }),
    user: id(),
  }),
  Token: (kit) => ({
    ...tokenFields(kit),
    actorId: id(),
    delta: new f.ObjectField(),
    x: number(),
    y: number(),
    elevation: number(),
    hidden: flag(),
    sort: number(),
  }),
  User: (kit) => ({
    name: name(),
    role: choice([0, 1, 2, 3, 4], 1),
    avatar: image(),
    character: kit.foreign("Actor"),
    color: text("#4a6fa5"),
    hotbar: new f.ObjectField(),
    permissions: new f.ObjectField(),
  }),
  Wall: () => ({
    c: new f.ArrayField(new f.NumberField({ required: true, nullable: false, integer: true }), {
      validate: (ends: number[]) => ends.length === 4,
    }),
    light: sense(),
    sight: sense(),
    sound: sense(),
    move: choice([0, 20], 20),
    door: choice([0, 1, 2], 0),
    ds: choice([0, 1, 2], 0),
  }),
};

const isEvaluated = (roll: string): boolean => Boolean(JSON.parse(roll).evaluated);

export function documentSchema(of: DocumentName, kit: SchemaKit): DataSchema {
  const stats = {
    coreVersion: maybeText(),
    systemId: maybeText(),
    systemVersion: maybeText(),
    createdTime: maybeNumber(),
    modifiedTime: maybeNumber(),
    lastModifiedBy: id(),
    compendiumSource: new f.DocumentUUIDField(),
    duplicateSource: new f.DocumentUUIDField(),
    exportSource: new f.ObjectField({ nullable: true, initial: null }),
  };
  return { _id: id(), ...SCHEMAS[of](kit), flags: new f.ObjectField(), _stats: group(stats) };
}
