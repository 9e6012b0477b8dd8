// What runs inside each user's tab. Playwright sends it as text, so it can use nothing from outside itself.

/** Defines `playOne()`, which makes a random command as this user and says how it ended. */
export function installPlayer({ seed, heroes, wolves, party }) {
  if (globalThis.playOne) return;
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
      const actor = own();
      const card = pick(actor.items.contents);
      const targets = [
        pick(card.name === "Blow" ? wolves : [...heroes, ...wolves].filter((uuid) => uuid !== actor.uuid)),
      ];
      const mode = pick(["public", "public", "public", "gm", "blind"]);
      return api.rollTest({ actor: actor.uuid, card: card.id, targets, mode, choices: { fortune: pick([0, 0, 1]) } });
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
    tension: () => submit({ kind: "tension", party, delta: pick([-3, -2, 1, 2]) }),
    fortune: () => submit({ kind: "fortune", actors: [party], amount: pick([1, 3, 5]) }),
  };
  const moves = { ...forAll, ...(game.user.isGM && forGms) };
  const kinds = [...Object.keys(moves), "test", "animusz"];

  globalThis.playOne = async () => {
    for (;;) {
      const kind = pick(kinds);
      const outcome = await moves[kind]();
      if (outcome) return { ...outcome, kind };
    }
  };
}

/** The game's documents as this tab has them, in the form that the server stores. */
export const worldInTab = () =>
  JSON.stringify({
    actors: game.actors.map((actor) => actor.toObject()),
    messages: game.messages.map((message) => message.toObject()),
  });
