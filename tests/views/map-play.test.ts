// Where the map, the hand, gear and secrets meet.
import { content, forEachViewer } from "./world";
import { afterEach, expect, test, vi } from "vitest";
import { candidatesFor } from "../../src/apps/dice/target-choice";
import { faceView, holderView } from "../../src/apps/hand/view";
import { stakesIn } from "../../src/chat/links-stakes";
import { REPORT_CARD } from "../../src/chat/report-card";
import { currentTargets } from "../../src/commands";
import { characterOf, snapshotAt } from "../../src/data/snapshots";
import { afterLanding } from "../../src/hooks/dice-so-nice";
import { asCard, newCost, planTest } from "../../src/rules";
import { stakeRows } from "../../src/text/stakes";
import { stress, talent } from "../rules/table";
import { render, textOf } from "./strict";

const [own, foe] = ["Halszka", "Sierżant 1"].map((name) => canvas.scene.tokens.getName(name));
const hero = own.actor;

afterEach(() => foe.updateSource({ hidden: false }));

forEachViewer(({ lang, isGm }) => {
  const either = (en, pl) => ({ en, pl })[lang];
  const gearOf = (identifier, more = {}) => {
    const { name, system } = new CONFIG.Item.documentClass(content[lang].gear.get(identifier)).toObject();
    return { ...system, ...more, name, id: identifier, owner: hero.uuid, img: "" };
  };
  const holding = (...gear) => ({ ...characterOf(hero), gear });

  test("a token that is hidden stops being a player's target", () => {
    foe.object.setTarget(true);
    expect(currentTargets()).toEqual([foe.actor.uuid]);
    foe.updateSource({ hidden: true });
    expect(currentTargets()).toEqual(isGm ? [foe.actor.uuid] : []);
    foe.object.setTarget(false);
  });

  test("a report names a hidden NPC to the GM alone", () => {
    const changes = [own, foe].map(({ name, actor }) => ({
      who: actor.uuid,
      name,
      field: "wounds",
      from: 0,
      to: 1,
      cause: "direct",
    }));
    const message = new CONFIG.ChatMessage.documentClass({ type: "report", system: { kind: "effects", changes } });
    const named = () => REPORT_CARD.context(message, snapshotAt).sections[0].rows.map(({ name }) => name);
    expect(named()).toEqual([own.name, foe.name]);
    foe.updateSource({ hidden: true });
    expect(named()).toEqual(isGm ? [own.name, foe.name] : [own.name]);
  });

  test("a link moves the GM's hidden tracker for anyone, and names it to the GM alone", async () => {
    const data = {
      _id: "ambush".padEnd(16, "x"),
      name: "Ambush",
      type: "tracker",
      system: { identifier: "k7", display: "hidden" },
    };
    game.actors.set(data._id, new CONFIG.Actor.documentClass(data));
    // The last link's vocabulary is kept until the next tick.
    await new Promise((resolve) => setTimeout(resolve));
    const stakes = await stakesIn({ fail: "stress +1; Ambush +1" });
    expect(stakes.fail[1]).toMatchObject({ kind: "tracker", subject: "k7", amount: 1 });
    expect(stakeRows(stakes)[0].text).toBe(either("Stress +1", "Stres +1") + (isGm ? "; Ambush +1" : ""));
    game.actors.delete(data._id);
  });

  test("bandages offer friends first, and a fire pot foes", () => {
    const offered = (identifier) => {
      const character = holding(gearOf(identifier));
      const { card } = planTest({ character, card: asCard(character.gear[0]) });
      return candidatesFor(character, card).map(({ label }) => label);
    };
    expect(offered("bandages")).toEqual(["Kuna", "Halszka", "Sierżant 1", "Sierżant 2"]);
    expect(offered("fire-pot")).toEqual(["Sierżant 1", "Sierżant 2", "Kuna", "Halszka"]);
  });

  test("gear in the hand counts its charges and shows that it is spent, with odds only for a test", () => {
    const character = holding(gearOf("flask", { spent: 1 }), gearOf("bandages"));
    const [flask, bandages] = character.gear.map((gear) => faceView(character, asCard(gear)));
    expect(holderView(hero, character, "").tiles.find(({ id }) => id === "flask").count).toBe(2);
    expect(textOf(render("hand/peek", { face: flask }))).toMatch(
      either(
        /Gear No test Cost: Flask of Spirits\s×1 .* charges 2\/3$/,
        /Ekwipunek Bez testu Koszt: Flaszka gorzałki\s×1 .* użycia 2\/3$/,
      ),
    );
    expect(bandages.faces).toHaveLength(1);
  });

  test("the hand says why a talent's cost cannot be paid", () => {
    const base = characterOf(hero);
    const vow = talent("vow", "tactics", {
      active: true,
      costs: [newCost("fortune", 2)],
      effects: [stress(-1, "self")],
    });
    const blockedWith = (fortune) => {
      const character = { ...base, hero: false, talents: [vow], lent: [], state: { ...base.state, fortune } };
      return holderView(hero, character, "").talents[0].blocked;
    };
    expect(blockedWith(1)).toContain(either("2 needed, 1 left", "potrzeba 2, zostało 1"));
    expect(blockedWith(2)).toBe("");
  });

  test("the hand names the scene's circumstances, and leaves durations to the hints once statuses are many", () => {
    const footOf = (...held) => {
      const base = characterOf(hero);
      const conditions = Object.fromEntries(held.map((id) => [id, { fight: base.clock.fight, until: 9 }]));
      const circumstances = [{ identifier: "rain", name: "rain", modifiers: [] }];
      const character = { ...base, circumstances, state: { ...base.state, fatigue: 0, stress: 0, conditions } };
      return textOf(render("hand/hand", { scale: 1, holder: holderView(hero, character, "") }));
    };
    expect(footOf("shaken")).toMatch(either(/Shaken · .* Rain/, /Wstrząs · .* Deszcz/));
    expect(footOf("shaken", "guarded", "exposed")).not.toContain(" · ");
  });
});

test("what would give a result away waits until its 3D dice have landed", () => {
  const { id } = game.messages.find(({ type, rolls }) => type === "test" && rolls.length);
  const show = vi.fn();
  Hooks.callAll("diceSoNiceMessageProcessed", id, { willTrigger3DRoll: true });
  afterLanding(id, show);
  expect(show).not.toHaveBeenCalled();
  Hooks.callAll("diceSoNiceRollComplete", id);
  afterLanding(id, show);
  expect(show).toHaveBeenCalledTimes(2);
});
