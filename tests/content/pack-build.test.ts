import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { DERIVED_STATUSES, SHIPPED_CONDITIONS } from "../../src/rules";
import { readCredits, writeArt } from "../../tools/build/art";
import { loadContent, PACKS, uuidOf } from "../../tools/build/content";
import { conform } from "../../tools/build/content/models";
import { Source } from "../../tools/build/content/source";
import { writeCovers } from "../../tools/build/covers";
import { demoWorld } from "../../tools/build/demo-world";
import { LANGUAGES } from "../../tools/build/languages";
import { writeMaps } from "../../tools/build/maps";
import { writePack } from "../../tools/build/packs";
import { shippedContent } from "../support/content";

const scratch = mkdtempSync(join(tmpdir(), "animusz-content-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const content = shippedContent();
const manifest = JSON.parse(readFileSync("system.json", "utf8"));

/** Builds a copy of the sources with one edit. */
function buildWith(file, from, to) {
  const root = mkdtempSync(join(scratch, "packs-"));
  cpSync("packs", root, { recursive: true });
  const text = readFileSync(join(root, file), "utf8");
  writeFileSync(join(root, file), text.replace(from, to));
  writeArt(join(root, "out"), loadContent(root).en.pictures, root);
}

describe("the pack build fails", () => {
  const [standard, adventure] = ["actions/standard.yml", "adventure/bell.yml"];
  it.each([
    ["on an id used in two files", "actions/melee.yml", "lunge:", "strike:", /strike: duplicate id.*melee\.yml/],
    ["on an id used twice in a file", standard, "shoot:", "strike:", /standard\.yml: Map keys must be unique/],
    ["on a card that a hero holds twice", "heroes.yml", "overhead-blow", "strike", /halszka: duplicate id "strike"/],
    ["on an unknown skill", standard, "test: melee", "test: jousting", /strike > green: "jousting" is not understood/],
    ["on an unknown trait", standard, "[defence]", "[sturdy]", /guard: broken reference.*"sturdy" in traits/],
    ["on unknown gear", "careers.yml", "[sword,", "[lance,", /sellsword: broken reference.*"lance" in gear/],
    ["on an unknown career", "talents/unique.yml", "career: poacher", "career: king", /broken reference.*"king"/],
    ["on an actor's unknown card", "opponents.yml", "[savage]", "[peck]", /wolf: broken reference.*"peck"/],
    [
      "on an opponent's effect on a party",
      "actions/social.yml",
      "0: allies inspired 1",
      "0: party inspired 1",
      /sergeant: "party inspired" of "battle-cry" could never land/,
    ],
    ["on a line that takes a roll, with no test", standard, "test: shooting, ", "", /shoot: a line could never land/],
    [
      "on a mark that falls on a side",
      "parties.yml",
      /effects: party/,
      "effects: enemies",
      /"enemies \w+" could never land/,
    ],
    ["on an unknown opponent", "encounters.yml", "wolf: ", "dragon: ", /wolves: broken reference.*"dragon"/],
    ["on a dead link", adventure, "@[gear/salt]", "@[gear/pepper]", /village: broken reference.*"pepper"/],
    ["on a link to an unlisted item", adventure, "@[gear/salt]", "@[gear/teeth]", /"teeth" is in no compendium/],
    ["on a dead test link", adventure, "/test Medycyna", "/test Medycina", /broken reference.*name: Medycina/],
    ["on a test link with an impossible MIS", adventure, "/test Siła mis=4", "/test Siła mis=40", /value: 40/],
    ["on a stake that is not understood", adventure, `="stres +2`, `="strs +2`, /ford: broken reference.*strs/],
    ["on an effect that is not understood", adventure, "/effect heal 4", "/effect mend 4", /broken reference.*mend/],
    ["on two tokens in one square", "scenes.yml", 'bruiser: "12,6"', 'bruiser: "10,6"', /two tokens stand on 10,6/],
    ["on a missing image", standard, "sword-wound", "no-such-icon", /strike\.svg: missing image/],
    [
      "on a missing art credit",
      "credits.yml",
      "  - sword-wound\n",
      "",
      /missing art credit: name the author of "sword-wound"/,
    ],
    ["on a missing translation", standard, ", pl: Cios }", " }", /strike: "name" has no translation into pl/],
    ["on a text cut at a comma", standard, "pl: Cios }", "pl: Cios, ot co }", /unknown language "ot co"/],
    ["on a misspelt key", standard, "boons:", "bones:", /strike > green: "bones" is not a known key/],
    ["on a misspelt effect", standard, "guarded 1", "gaurded 1", /"self gaurded 1" is not understood in "1"/],
    ["on text in one language", standard, "self guarded 1", 'heal 1; "Duck"', /would go untranslated/],
    [
      "on a value that the model would clamp",
      standard,
      "recharge: 4",
      "recharge: 400",
      /alter .*recharge from 400 to 99/,
    ],
    ["on a value that it would round", "gear/weapons.yml", "damage: 3", "damage: 3.2", /alter .*damage from 3.2 to 3/],
    ["on an actor's bad attribute", "heroes.yml", "body: [7,", "body: [27,", /alter system.attributes.strength/],
    ["on an actor's bad skill", "heroes.yml", "melee: 9", "melee: 29", /halszka: .*alter system.value from 29/],
  ])("%s", (_, file, from, to, message) => expect(() => buildWith(file, from, to)).toThrow(message));

  it("on data that the model would reject or drop", () => {
    const entry = new Source("here", {}, "en");
    expect(() => conform(entry, "skill", { attribute: "luck" })).toThrow(/here: the data model would reject it/);
    expect(() => conform(entry, "skill", { rank: 2 })).toThrow(/would alter system.rank from 2 to undefined/);
  });

  it("when a compiled pack holds fewer documents than were written", async () => {
    const [strike, shoot] = ["strike", "shoot"].map((identifier) => content.en.actions.get(identifier)!);
    const keyed = { ...strike, _key: `!items!${strike._id}` };
    expect(await writePack(join(scratch, "whole"), [keyed])).toMatchObject([keyed]);
    await expect(writePack(join(scratch, "short"), [keyed, shoot])).rejects.toThrow(/2 documents .* 1 were read back/);
  });
});

describe("what the build makes", () => {
  const world = demoWorld(content);
  const docs = LANGUAGES.flatMap((language) => PACKS.flatMap((pack) => [...content[language][pack].values()]));

  it("has valid ids that never change", () => {
    const ids = docs
      .filter((doc) => !doc.scenes)
      .flatMap((doc) => [doc, ...(doc.items ?? []), ...(doc.pages ?? [])])
      .map(({ _id }) => _id);
    expect(ids.filter((id) => !/^[a-zA-Z0-9]{16}$/.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(uuidOf("en", "actions", "strike")).toBe("Compendium.animusz.en-actions.Item.XdqBwMl4QOv8TWS6");
    expect(content.en.actions.get("strike")!._id).toBe("XdqBwMl4QOv8TWS6");
    expect(new Set(docs.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set([manifest.compatibility.minimum]));
  });

  it("is declared in the manifest, with the GM's packs hidden from players", () => {
    for (const [language, name] of Object.entries({ en: "English", pl: "Polski" })) {
      const names = PACKS.map((pack) => `${language}-${pack}`);
      expect(manifest.packFolders.find((folder) => folder.name === name).packs).toEqual(names);
      const declared = manifest.packs.filter((pack) => pack.name.startsWith(language));
      expect(declared.map(({ path }) => path)).toEqual(names.map((pack) => `packs/${pack}`));
      const hidden = declared.filter(({ ownership }) => ownership.PLAYER === "NONE").map((pack) => pack.name);
      expect(hidden).toEqual([
        `${language}-opponents`,
        `${language}-stores`,
        `${language}-trackers`,
        `${language}-adventure`,
        `${language}-campaign`,
      ]);
    }
  });

  it("draws every picture that is named, with a size and its author", () => {
    const out = join(scratch, "dist");
    writeArt(out, content.en.pictures);
    const named = JSON.stringify([docs, world]).match(/(?<=systems\/animusz\/)[^"]+/g)!;
    const types = Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item });
    const statuses = [...DERIVED_STATUSES, ...SHIPPED_CONDITIONS.map(({ identifier }) => identifier)];
    const own = [...types.map((type) => `art/default/${type}.svg`), ...statuses.map((id) => `art/status/${id}.svg`)];
    const covers = join(scratch, "covers");
    writeCovers(covers);
    writeMaps(covers);
    const missing = (path) => ![out, covers].some((folder) => existsSync(join(folder, path)));
    expect([...named, ...own].filter(missing)).toEqual([]);

    const drawn = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".svg"));
    const icons = drawn.map(
      (path) => /width="512" height="512".*?<desc>(\S+) by \w/.exec(readFileSync(join(out, path), "utf8"))?.[1],
    );
    expect(new Set(icons)).toEqual(new Set(readCredits().keys()));
    for (const author of new Set(readCredits().values())) {
      expect(readFileSync(join(out, "art/CREDITS.txt"), "utf8")).toContain(`Icons made by ${author}:`);
      expect(readFileSync("docs/credits.md", "utf8")).toContain(author);
    }
  });

  it("turns markup into HTML with working links", () => {
    const html = (language, pack) =>
      [...content[language][pack].values()].flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
    expect(html("pl", "adventure")).toContain(`@UUID[${uuidOf("pl", "gear", "salt")}]{mieszek soli}`);
    expect(html("pl", "adventure")).toContain("[[/test Czujność]]");
    expect(html("en", "adventure")).toContain(
      `Here are @UUID[${uuidOf("en", "opponents", "sergeant")}]{Sergeant Rook}`,
    );
    expect(html("en", "journal")).toContain("<tr><td>Guarded</td><td>+1 defence</td></tr>");
    for (const language of LANGUAGES) {
      expect(html(language, "journal") + html(language, "adventure")).not.toMatch(/\*\*|@\[|\n|<p>[-|#]/);
    }
  });

  it("seats two players and the standard fight in the demo world", () => {
    const actor = (id) => world.actors.find(({ _id }) => _id === id);
    const [gm, ...players] = world.users;
    expect([gm.role, ...players.map(({ _id, character }) => actor(character).ownership[_id])]).toEqual([4, 3, 3]);
    const heroes = world.actors.filter(({ type }) => type === "character");
    expect(world.actors.find(({ type }) => type === "party").system.members).toEqual(
      heroes.map(({ _id }) => `Actor.${_id}`),
    );
    expect(world.scenes[0].tokens.map(({ actorId, actorLink }) => [actor(actorId).type, actorLink])).toEqual([
      ...Array(4).fill(["character", true]),
      ...content.en.encounters.get("standard")!.foes.map(() => ["npc", false]),
    ]);
    expect(world.journal.map(({ name }) => name)).toEqual(["The Bell of Alder Ford", "Dzwon z Olszowego Brodu"]);
  });
});
