// Actors and items made for the tests, so that their numbers do not depend on the shipped content.
import type { Page } from "@playwright/test";

export const effect = (kind: string, amount: number, on = "self") => ({ kind, amount, on, text: "" });
export const line = (at: number, ...effects) => ({ at, effects });
export const blow = (amount: number) => effect("weaponDamage", amount, "target");
export const item = (type: string, name: string, system = {}) => ({ type, name, system });

/** A card whose red face is its green one with these changes. */
export const card = (name: string, type: string, green: object, red = {}) =>
  item("action", name, { type, conservative: green, reckless: { ...green, ...red } });

export const attributes = (each: number, others = {}) => ({
  ...Object.fromEntries(
    "strength agility toughness dexterity perception intelligence intuition charisma willpower memory education"
      .split(" ")
      .map((id) => [id, each]),
  ),
  ...others,
});

/** Makes an actor, owned by a user if one is named, and returns its UUID. */
export const makeActor = (gm: Page, data: object, ownerId?: string): Promise<string> =>
  gm.evaluate(
    async ([data, owner]) => (await Actor.create({ ...data, ...(owner && { ownership: { [owner]: 3 } }) })).uuid,
    [data, ownerId],
  );

/** Puts named tokens of actors on a new, active scene, and returns the UUIDs of each token and of its actor.
 * `squares` gives a token's column and row; those left out lie on one another in the corner. */
export const makeScene = (
  gm: Page,
  cast: Record<string, string>,
  squares: Record<string, [number, number]> = {},
): Promise<Record<string, { token: string; actor: string }>> =>
  gm.evaluate(
    async ([cast, squares]) => {
      const scene = await Scene.create({ name: "Crossroads", active: true });
      const placed = {};
      for (const [name, uuid] of Object.entries(cast)) {
        const [x, y] = (squares[name] ?? [0, 0]).map((index) => index * scene.grid.size);
        const data = (await fromUuidSync(uuid).getTokenDocument({ name, x, y })).toObject();
        const [token] = await scene.createEmbeddedDocuments("Token", [data]);
        placed[name] = { token: token.uuid, actor: token.actor.uuid };
      }
      return placed;
    },
    [cast, squares],
  );

/** Makes a fight of these tokens, not yet started, and returns its id. */
export const makeFight = (gm: Page, tokens: string[]): Promise<string> =>
  gm.evaluate(async (uuids) => {
    const tokens = uuids.map((uuid) => fromUuidSync(uuid));
    const combat = await Combat.create({ scene: tokens[0].parent.id, active: true });
    const combatants = tokens.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat.id;
  }, tokens);

export const onFight = (gm: Page, id: string, method: string) =>
  gm.evaluate(async ([id, method]) => void (await game.combats.get(id)[method]()), [id, method]);

export const edit = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);

export const itemId = (page: Page, actor: string, name: string): Promise<string> =>
  page.evaluate(([actor, name]) => fromUuidSync(actor).items.getName(name).id, [actor, name]);

export const submit = (page: Page, intent: object) => page.evaluate((intent) => game.system.api.submit(intent), intent);

/** An actor's numbers as one client holds them. */
export const numbers = (page: Page, uuid: string) =>
  page.evaluate((uuid) => {
    const { system, statuses } = fromUuidSync(uuid);
    const { fatigue, stress, fortune, tension, stance, experience } = system;
    const [life, animusz] = [system.life?.value, system.animusz?.value];
    return { life, animusz, fatigue, stress, fortune, tension, stance, experience, statuses: [...statuses].sort() };
  }, uuid);

const STRIKE = { check: { attribute: "strength" }, success: [line(0, blow(0))] };

/** A hero with 5 in everything, three cards, a skill and a sword. */
export const makeHero = (gm: Page, name: string, owner?: string, items: object[] = []) =>
  makeActor(
    gm,
    {
      name,
      type: "character",
      system: { attributes: attributes(5) },
      items: [
        card("Cut", "melee", STRIKE, { mis: 4 }),
        card("Żółta strzała", "ranged", { ...STRIKE, requires: { weapon: "ranged" } }),
        card("Rally", "support", { recharge: 2 }),
        item("skill", "Climb", { attribute: "agility", value: 6 }),
        item("weapon", "Sword", { equipped: true }),
        ...items,
      ].map((data, sort) => ({ ...data, sort })),
    },
    owner,
  );
