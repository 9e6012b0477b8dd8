// The sources under packs/, as checked document sources in each language.
import type { Word } from "../../../src/chat/links-syntax";
import { systemPath } from "../../../src/foundry/system";
import { CARD_TYPES, DECKS, recordOf, TALENT_CATEGORIES, TESTED } from "../../../src/rules";
import { vocabularyOf } from "../../../src/workshop/vocabulary";
import { LANGUAGES, readStrings, shippedStrings } from "../languages";
import type { Language, Strings } from "../languages";
import { readActor } from "./actors";
import { readAdventure, withoutScenes } from "./campaign";
import { documentNameOf, keyOf, newDoc, SORT_STEP } from "./documents";
import { addForecasts } from "./forecasts";
import { ITEM_READERS } from "./items";
import { requireItemLands, requireNoUser } from "./landing";
import { readHtml } from "./markup";
import type { Links } from "./markup";
import { conform } from "./models";
import type { Lookup, Refer } from "./notation";
import { readScene } from "./scenes";
import { readEntries } from "./source";
import type { Source } from "./source";
import { readStore } from "./stores";
import { readTracker } from "./trackers";
import { ACTOR_PACKS, ITEM_PACKS, JOURNAL_PACKS, PACKS } from "./types";
import type { Content, Encounter, ItemBody, ItemDoc, ItemPack, JournalDoc, PageDoc } from "./types";

export { ofType, uuidOf } from "./documents";
export * from "./types";

const SOURCES = [...PACKS, "traits", "sets", "meters", "encounters", "scenes"] as const;
const HTML_FORMAT = 1;
/** Each folder of a pack is named by a key of the language files. */
const FOLDERS: Partial<Record<ItemPack, { names: string; of: readonly string[] }>> = {
  actions: { names: "ANIMUSZ.CardType", of: CARD_TYPES },
  talents: { names: "ANIMUSZ.TalentCategory", of: TALENT_CATEGORIES },
  conditions: { names: "ANIMUSZ.Condition.folder", of: ["common", ...DECKS] },
  gear: { names: "TYPES.Item", of: ["weapon", "armour", "gear"] },
};

type Entries = Record<(typeof SOURCES)[number], Map<string, Source>>;

function stringAt(strings: Strings, key: string): string {
  const found = key.split(".").reduce<unknown>((parent, part) => Reflect.get(Object(parent), part), strings);
  if (typeof found !== "string") throw new Error(`The packs need the string ${key}, which a language file lacks.`);
  return found;
}

const kindOf = ({ type, system }: ItemBody): string =>
  type === "action"
    ? system.type
    : type === "talent"
      ? system.category
      : type === "condition"
        ? (DECKS.find((deck) => system.traits.includes(deck)) ?? "common")
        : type;

function addItem(content: Content, entry: Source, pack: ItemPack, identifier: string, links: Links & Lookup): void {
  const body = ITEM_READERS[pack](entry, identifier, links);
  const path = `art/${pack}/${identifier}.svg`;
  const style = pack === "actions" ? "card" : "tile";
  content.pictures.push({
    path,
    icon: entry.word("icon"),
    style,
    tint: body.type === "talent" || body.type === "condition" ? kindOf(body) : body.type,
  });
  if (pack === "conditions")
    content.pictures.push({
      path: `art/status/${identifier}.svg`,
      icon: entry.word("icon"),
      style: "status",
      tint: "ash",
    });
  const item: ItemDoc = {
    ...newDoc(keyOf(entry.language, pack, identifier), entry.text("name")),
    ...Object.assign(body, { system: Object.assign(body.system, { description: readHtml(entry, "text", links) }) }),
    img: systemPath(path),
    folder: content.folders[pack][FOLDERS[pack]?.of.indexOf(kindOf(body)) ?? -1]?._id,
  };
  conform(entry, item.type, item.system);
  requireItemLands(entry, item);
  if (entry.flag("unlisted")) content.unlisted.set(`${pack}/${identifier}`, item);
  else content[pack].set(identifier, item);
}

/** A handout has no `pages`: it is its own only page. */
function readJournal(entry: Source, key: string, links: Links, handout: boolean): JournalDoc {
  const sources = entry.group("pages");
  const pages = (entry.has("pages") ? sources.keys : [""]).map((identifier, index): PageDoc => {
    const page = identifier ? sources.group(identifier) : entry;
    const html = readHtml(page, "text", links);
    return {
      ...newDoc(`${key}/${identifier}`, page.text("name")),
      type: "text",
      sort: (index + 1) * SORT_STEP,
      text: { content: handout ? `<div class="animusz an-handout">${html}</div>` : html, format: HTML_FORMAT },
    };
  });
  return { ...newDoc(key, entry.text("name")), pages };
}

function readEncounter(entry: Source, refer: Refer): Encounter {
  const foes = entry.group("foes");
  for (const foe of foes.keys) refer(entry, "opponents", foe);
  return {
    name: entry.text("name"),
    evening: entry.number("evening", 1),
    foes: foes.keys.flatMap((foe) => Array<string>(foes.number(foe)).fill(foe)),
  };
}

const listed = (sources: Map<string, Source>): Map<string, Source> =>
  new Map([...sources].filter(([, entry]) => !entry.has("unlisted")));

function shippedNames(entries: Entries): Strings {
  const namesOf = (sources: Map<string, Source>): Strings =>
    Object.fromEntries([...sources].map(([identifier, entry]) => [identifier, entry.text("name")]));
  return {
    SkillName: namesOf(entries.skills),
    CircumstanceName: namesOf(entries.circumstances),
    CareerName: namesOf(entries.careers),
    CardName: namesOf(listed(entries.actions)),
    TalentName: namesOf(listed(entries.talents)),
    GearName: namesOf(listed(entries.gear)),
    TraitName: namesOf(entries.traits),
    ConditionName: namesOf(entries.conditions),
    SetName: namesOf(entries.sets),
    MeterName: namesOf(entries.meters),
    TrackerName: namesOf(entries.trackers),
  };
}

function emptyContent(entries: Entries, language: Language, strings: Strings): Content {
  const folders = recordOf(PACKS, (): Content["folders"]["actions"] => []);
  for (const pack of ITEM_PACKS) {
    const { names = "", of = [] } = FOLDERS[pack] ?? {};
    folders[pack] = of.map((kind, index) => ({
      ...newDoc(keyOf(language, pack, `folders/${kind}`), stringAt(strings, `${names}.${kind}`)),
      type: documentNameOf(pack),
      sorting: "a",
      sort: (index + 1) * SORT_STEP,
    }));
  }
  return {
    ...recordOf([...PACKS, "unlisted", "encounters", "scenes"] as const, () => new Map()),
    folders,
    pictures: [],
    names: shippedNames(entries),
  };
}

/** What a test link may call the attributes and the shipped skills, in one language. */
const testWords = ({ skills }: Entries, strings: Strings): Word[] => [
  ...TESTED.map((attribute) => ({
    attribute,
    skill: "",
    names: [attribute, ...["name", "short"].map((form) => stringAt(strings, `ANIMUSZ.Attribute.${attribute}.${form}`))],
  })),
  ...[...skills].map(([skill, entry]) => ({
    attribute: entry.choice("attribute", TESTED),
    skill,
    names: [skill, entry.text("name")],
  })),
];

function contentIn(language: Language, entries: Entries, vocabulary: Lookup["vocabulary"], root: string): Content {
  const strings = readStrings(language);
  const content = emptyContent(entries, language, strings);
  const refer: Refer = (from, pack, identifier) =>
    entries[pack].get(identifier) ?? from.fail(`broken reference: there is no "${identifier}" in ${pack}`);
  const phrases = vocabularyOf([shippedStrings(language, content.names)], []);
  const links = { refer, words: testWords(entries, strings), vocabulary, phrases, encounters: content.encounters };

  for (const pack of ITEM_PACKS) for (const [id, entry] of entries[pack]) addItem(content, entry, pack, id, links);
  for (const pack of ACTOR_PACKS) {
    for (const [id, entry] of entries[pack]) content[pack].set(id, readActor(entry, pack, id, content, links));
  }
  for (const [id, entry] of entries.stores) content.stores.set(id, readStore(entry, id, content, links));
  for (const [id, entry] of entries.trackers) {
    const tracker = readTracker(entry, id, content, links);
    requireNoUser(entry, tracker.system.marks);
    content.trackers.set(id, tracker);
  }
  for (const [id, entry] of entries.encounters) content.encounters.set(id, readEncounter(entry, refer));
  addForecasts(content, root);
  for (const pack of JOURNAL_PACKS) {
    for (const [id, entry] of entries[pack])
      content[pack].set(
        id,
        readJournal(entry, keyOf(language, pack, id), links, pack === "adventure" && !entry.has("pages")),
      );
  }
  for (const [id, entry] of entries.scenes) content.scenes.set(id, readScene(entry, id, content));
  for (const [id, entry] of entries.campaign) content.campaign.set(id, readAdventure(entry, id, content, links));
  for (const [id, text] of content.adventure) content.adventure.set(id, withoutScenes(text));
  for (const name of SOURCES) for (const entry of entries[name].values()) entry.refuseUnread();
  return content;
}

/** Reads and checks every source. It throws on the first fault, naming its file and entry. */
export function loadContent(root = "packs"): Record<Language, Content> {
  const sources = recordOf(SOURCES, (name) => readEntries(`${root}/${name}`));
  const skills = [...sources.skills.en].map(([identifier, entry]) => ({
    identifier,
    attribute: entry.choice("attribute", TESTED),
    name: entry.text("name"),
  }));
  const english = recordOf(SOURCES, (name) => sources[name].en);
  const vocabulary = vocabularyOf([shippedStrings("en", shippedNames(english))], skills);
  return recordOf(LANGUAGES, (language) =>
    contentIn(
      language,
      recordOf(SOURCES, (name) => sources[name][language]),
      vocabulary,
      root,
    ),
  );
}
