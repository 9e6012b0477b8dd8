import { content, forEachViewer } from "./world";
import { expect, onTestFinished, test } from "vitest";
import { loadReactions } from "../../src/chat/reactions-on-demand";
import { TEST_CARD } from "../../src/chat/test-card";
import { snapshotAt, today } from "../../src/data/snapshots";
import * as rules from "../../src/rules";
import { chosenReaction } from "../../src/rules/actions/reaction-offers";
import { addReaction } from "../../src/rules/actions/reactions";
import { damage, feat, line } from "../rules/table";
import { render, textOf } from "./strict";

await loadReactions();
const GM = game.users.find(({ isGM }) => isGM).id;
const CUT = feat({ success: [line(0, damage(5))] }, { type: "melee" });
const facesOf = ({ built }, evens) =>
  built
    ? rules.recordOf(rules.POOL_KINDS, (kind) =>
        Array.from({ length: built.pool[kind] }, (_, index) => (kind !== "trait" || index < evens ? 2 : 3)),
      )
    : {};

forEachViewer(({ lang, isGm }) => {
  const either = (en, pl) => ({ en, pl })[lang];

  /** The card of a ready hero's attack on Halszka, whom the player owns. */
  function cardOf(successes, { reaction = "", evens = 0, whisper = [] } = {}) {
    const [defender, attacker] = ["halszka", "kuna"].map((key, index) => {
      const data = { ...content[lang].heroes.get(key), ownership: { default: index ? 0 : 3 } };
      const actor = new CONFIG.Actor.documentClass(structuredClone(data));
      game.actors.set(actor.id, actor);
      onTestFinished(() => void game.actors.delete(actor.id));
      return actor.uuid;
    });
    const draft = rules.openDraft(snapshotAt, "use");
    const [character, target] = [attacker, defender].map(draft.find);
    const plan = rules.planTest({ character, card: { ...CUT, owner: attacker }, targets: [target] });
    let played = rules.beginTest(draft, plan, facesOf(plan, successes), { use: "use", day: today() });
    if (reaction) {
      const { _id } = target.items.find(({ system }) => system.identifier === reaction);
      const chosen = chosenReaction({ test: played, defender: target }, _id, today());
      played = addReaction(draft, played, chosen, facesOf(chosen, evens), today());
    }
    const system = { test: played, receipt: rules.blankTestReceipt(game.settings.get("animusz", "session")) };
    const message = new CONFIG.ChatMessage.documentClass({ type: "test", system, whisper, author: GM });
    return render("chat/test", TEST_CARD.context(message, snapshotAt));
  }

  test("a hit offers each reaction with its chance, and the GM can stop waiting; a miss offers none", () => {
    const hit = textOf(cardOf(3));
    expect(hit).toMatch(either(/Block 100% to help Parry 98% to help Dodge 31.3%/, /Blok 100%.*Parowanie 98%.*31.3%/));
    expect(hit.includes(either("Stop waiting", "Nie czekaj"))).toBe(isGm);
    expect(cardOf(2)).not.toContain('data-an-do="react"');
  });

  test("the card says what a reaction took off the attack", () => {
    const parried = textOf(cardOf(3, { reaction: "parry", evens: 2 }));
    expect(parried).toMatch(either(/Warded off.*\(\+0 → −1\).*1 success deflected/, /Atak odparty.*1 sukces odbity/));
    expect(textOf(cardOf(3, { reaction: "block" }))).toMatch(
      either(/5\s−\sreaction\s2\s\S+\s3/, /−\sreakcja\s2\s\S+\s3/),
    );
  });

  if (!isGm) {
    test("a secret hit and a secret miss are the same card, with reactions and no chances", () => {
      const [hit, miss] = [4, 0].map((successes) => cardOf(successes, { whisper: [GM] }));
      expect(hit).toBe(miss);
      expect([hit.match(/data-an-do="react"/g).length, hit.includes("%")]).toEqual([3, false]);
    });
  }
});
