// What runs inside each user's tab. Playwright sends it as text, so it can use nothing from outside itself.

/** Defines `playOne()`, which makes a random command as this user and says how it ended. */
export function installPlayer({ seed, heroes, wolves, goblins, party, clock, shop }) {
  if (globalThis.playOne || !("ready" in game && game.ready)) return;
  const { api } = game.system;
  const generator = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const random = generator(seed);
  CONFIG.Dice.randomUniform = generator(seed + 1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = () => new Promise((resolve) => setTimeout(resolve, 200));

  Hooks.on(
    "renderDialogV2",
    (dialog) => void pause().then(() => dialog.element?.querySelector("[data-action=retry]").click()),
  );

  /** Sends until there is a firm answer, and now and then once more. */
  async function submit(intent) {
    const id = foundry.utils.randomID();
    const settle = async () => {
      const outcome = await api.submit(intent, id);
      return outcome.retry ? pause().then(settle) : outcome;
    };
    const first = await settle();
    return { ...(first.ok && random() < 0.2 ? await settle() : first), id, intent };
  }

  const own = () => pick(heroes.map((uuid) => fromUuidSync(uuid)).filter(({ isOwner }) => isOwner));
  /** One of the latest tests, for which other users reach too. */
  const recent = (fits = () => true) =>
    pick(
      game.messages.contents
        .slice(-12)
        .filter(({ type, system }) => type === "test" && !system.receipt.undone && fits(system.test)),
    );
  const mine = ({ uuid }) => fromUuidSync(uuid).isOwner;

  const forAll = {
    test() {
      const actor = game.user.isGM && random() < 0.4 ? fromUuidSync(pick(goblins)) : own();
      const card = pick(actor.items.filter(({ type, system }) => type === "action" && system.type !== "reaction"));
      const targets = [
        pick(card.name === "Blow" ? wolves : [...heroes, ...wolves].filter((uuid) => uuid !== actor.uuid)),
      ];
      const mode = pick(["public", "public", "public", "gm", "blind"]);
      const choices = { fortune: actor.type === "npc" ? 0 : pick([0, 0, 1]) };
      return api.rollTest({ actor: actor.uuid, card: card.id, targets, mode, choices });
    },
    animusz() {
      const message = recent(({ user }) => mine(user) && !user.roll.followUps.length);
      return message && api.spendAnimusz(message.id, pick([1, 1, 2]));
    },
    gn() {
      const message = recent((test) => mine(test.user) && api.rules.verdictOf(test).gnDice);
      return message && api.rollGn(message.id);
    },
    answer() {
      const message = recent(({ opposedBy, targets: [side] }) => opposedBy.attribute && !side.roll && mine(side));
      return message && api.answerTest(message.id, message.system.test.targets[0].uuid);
    },
    react() {
      const message = recent(
        ({ card, targets: [side] }) => card?.type === "melee" && heroes.includes(side.uuid) && mine(side),
      );
      const hero = message && fromUuidSync(message.system.test.targets[0].uuid);
      return hero && api.react(message.id, hero.uuid, hero.items.getName("Parry").id);
    },
    condition: () =>
      submit({
        kind: "condition",
        actor: own().uuid,
        condition: pick(["poisoned", "shaken"]),
        rounds: pick([2, null]),
      }),
    meter: () => submit({ kind: "meter", actor: own().uuid, meter: "favour", value: pick([0, 3, 5]) }),
    trade() {
      const [hero, merchant] = [own(), fromUuidSync(shop)];
      const [giver, taker, price] = pick([
        [merchant, hero, 4],
        [hero, merchant, 2],
        [hero, fromUuidSync(party), 0],
      ]);
      const item = giver.items.getName("Potion")?.id;
      return (
        item && submit({ kind: "transfer", actor: giver.uuid, to: taker.uuid, goods: [{ item, count: 1 }], price })
      );
    },
    apply() {
      const message = recent(({ user }) => mine(user));
      return message && submit({ kind: "apply", message: message.id });
    },
    stance: () => submit({ kind: "stance", actor: own().uuid, stance: pick(["conservative", "reckless"]) }),
    buyRecharge() {
      const actor = own();
      return submit({
        kind: "buyRecharge",
        actor: actor.uuid,
        item: { owner: actor.uuid, id: actor.items.getName("Rouse").id },
      });
    },
    sleep: () => random() < 0.3 && submit({ kind: "sleep", actors: [own().uuid] }),
  };
  const forGms = {
    undo() {
      const message = recent();
      return message && submit({ kind: "undo", message: message.id });
    },
    tracker: () => submit({ kind: "tracker", actor: clock, delta: pick([-3, 1, 2]) }),
    round: () => game.socket.connected && void game.combats.contents[0].nextRound(),
    tension: () => submit({ kind: "tension", party, delta: pick([-3, -2, 1, 2]) }),
    fortune: () => submit({ kind: "fortune", actors: [party], amount: pick([1, 3, 5]) }),
  };
  const moves = { ...forAll, ...(game.user.isGM && forGms) };
  const kinds = [...Object.keys(moves), "test", "test", "animusz"];

  globalThis.playOne = async () => {
    for (;;) {
      const kind = pick(kinds);
      const outcome = await moves[kind]();
      if (outcome) return { ...outcome, kind };
    }
  };
}

/** The game's documents as this tab has them, in the form that the server stores. One that is reloading has none. */
export const worldInTab = () =>
  "ready" in game &&
  game.ready &&
  JSON.stringify({
    actors: game.actors.map((actor) => actor.toObject()),
    messages: game.messages.map((message) => message.toObject()),
  });
