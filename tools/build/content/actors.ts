// Ready heroes and opponents, put together from the items of their language.
import { systemPath } from "../../../src/foundry/system";
import { ATTRIBUTES, fillSockets, recordOf, STANCES, STANDARD_SET } from "../../../src/rules";
import { idOf, keyOf, newDoc, ofType, SORT_STEP, uuidOf } from "./documents";
import { requireActorLands, requireNoUser, stressForTension } from "./landing";
import { readMarks } from "./items";
import { readHtml } from "./markup";
import type { Links } from "./markup";
import { conform } from "./models";
import type { Lookup } from "./notation";
import type { Source } from "./source";
import type { ActorDoc, ActorPack, Content, ItemDoc, ItemPack, Token } from "./types";

const DISPOSITIONS = { hostile: -1, friendly: 1 };
export const NEUTRAL = 0;
const DISPLAY = { hover: 30, owner: 40 };

export function tokenOf(name: string, src: string, friendly: boolean): Token {
  return {
    name,
    texture: { src },
    actorLink: friendly,
    disposition: friendly ? DISPOSITIONS.friendly : DISPOSITIONS.hostile,
    displayName: DISPLAY.hover,
    displayBars: DISPLAY.owner,
    lockRotation: true,
    sight: { enabled: friendly },
    appendNumber: !friendly,
  };
}

/** An actor's own copy of an item, wielded or worn if it can be. */
export function carried(entry: Source, key: string, content: Content, pack: ItemPack, identifier: string): ItemDoc {
  const listed = content[pack].get(identifier);
  const found = listed ?? content.unlisted.get(`${pack}/${identifier}`);
  const item = structuredClone(found ?? entry.fail(`broken reference: there is no "${identifier}" in ${pack}`));
  delete item.folder;
  item._id = idOf(`${key}/${pack}/${identifier}`);
  if (listed) item._stats.compendiumSource = uuidOf(entry.language, pack, identifier);
  if ("equipped" in item.system) item.system.equipped = true;
  return item;
}

/** 9.1: what comes free with a career. */
function birthright(content: Content, career: string): Record<"cards" | "talents" | "gear", string[]> {
  const cards = ofType(content.actions.values(), "action").filter(({ system }) => system.set === STANDARD_SET);
  const talents = ofType(content.talents.values(), "talent").filter(
    ({ system }) => system.category === "unique" && system.career === career,
  );
  return {
    cards: cards.map(({ system }) => system.identifier),
    talents: talents.map(({ system }) => system.identifier),
    gear:
      ofType(content.careers.values(), "career").find(({ system }) => system.identifier === career)?.system.gear ?? [],
  };
}

function readItems(entry: Source, key: string, content: Content, hero: boolean): ItemDoc[] {
  const career = hero ? entry.word("career") : "";
  const free = hero ? birthright(content, career) : { cards: [], talents: [], gear: [] };
  const all = (pack: ItemPack, identifiers: string[]): ItemDoc[] =>
    identifiers.map((identifier) => carried(entry, key, content, pack, identifier));
  const skills = entry.group("skills");
  const items = [
    ...all("careers", hero ? [career] : []),
    ...all("actions", [...free.cards, ...entry.words("cards")]),
    ...all("skills", skills.keys),
    ...all("talents", [...entry.words("talents"), ...free.talents]),
    ...all("gear", [...free.gear, ...entry.words("gear")]),
  ];
  items.forEach((item, index) => {
    if (items.findIndex(({ _id }) => _id === item._id) < index) entry.fail(`duplicate id "${item.system.identifier}"`);
    item.sort = (index + 1) * SORT_STEP;
    if (item.type !== "skill") return;
    item.system.value = skills.number(item.system.identifier);
    conform(entry, item.type, item.system);
  });
  if (!hero) items.forEach(stressForTension);
  requireActorLands(entry, items, hero);
  return items;
}

function socketsOf(items: ItemDoc[]): string[] {
  const talents = ofType(items, "talent").map(({ _id, system }) => ({ id: _id, category: system.category }));
  return fillSockets(ofType(items, "career")[0]?.system ?? null, talents);
}

/** Whether an opponent is a minion, a boss or neither. */
function readStanding(entry: Source, lookup: Lookup): Pick<ActorDoc["system"], "minion" | "rank" | "lifeMarks"> {
  const [minion, rank, marks] = [entry.flag("minion"), entry.number("rank", 0), readMarks(entry, lookup)];
  if (minion && rank) entry.fail(`a minion has no "rank"`);
  if (marks.length && !rank) entry.fail(`"marks" need a "rank"`);
  requireNoUser(entry, marks, true);
  return { minion, rank, lifeMarks: marks };
}

export function readActor(
  entry: Source,
  pack: ActorPack,
  identifier: string,
  content: Content,
  links: Links & Lookup,
): ActorDoc {
  const hero = pack === "heroes";
  const type = hero ? "character" : "npc";
  const key = keyOf(entry.language, pack, identifier);
  const [name, icon, tint] = [entry.text("name"), entry.word("icon"), entry.word("tint")];
  const [portrait, token] = [`art/${pack}/${identifier}.svg`, `art/${pack}/${identifier}-token.svg`];
  content.pictures.push({ path: portrait, icon, tint, style: "portrait" }, { path: token, icon, tint, style: "token" });

  const items = readItems(entry, key, content, hero);
  const [body, mind] = [entry.words("body"), entry.words("mind")];
  if (body.length !== 5 || mind.length !== 5) entry.fail(`"body" and "mind" take five attributes each`);
  const values = [...body, ...mind, entry.number("education", 0)].map(Number);
  const system = conform<ActorDoc["system"] & { money: number }>(entry, type, {
    attributes: recordOf(ATTRIBUTES, (id) => values[ATTRIBUTES.indexOf(id)] ?? 0),
    stance: entry.among(STANCES, entry.word("stance", "conservative")),
    sockets: socketsOf(items),
    money: entry.number("money", 0),
    biography: readHtml(entry, "text", links),
    notes: readHtml(entry, "notes", links),
    ...(!hero && readStanding(entry, links)),
  });
  const prototypeToken = tokenOf(name, systemPath(token), hero);
  return { ...newDoc(key, name), type, img: systemPath(portrait), system, items, prototypeToken };
}
