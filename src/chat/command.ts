// Carries out a test or effects given as text: typed after `/test` or `/effect`, clicked as a link, or passed by a macro.
import { play } from "../apps/dice";
import { actingActors, selected, showingRefusal } from "../apps/selection";
import { send } from "../commands";
import type { RollOptions } from "../commands";
import { partyOf } from "../data/snapshots";
import { lineRestorer, typedText } from "../foundry/compat";
import { needCharacters, recipientOf } from "../rules";
import type { Effect } from "../rules";
import { effectsIn, stakesIn } from "./links-stakes";
import { parseTest } from "./links-syntax";
import { wordsFor } from "./links-words";

const COMMAND = /^\/(test|effect|efekt)(?:\s(.*))?$/is;

export interface TestContext {
  /** The UUID of the one who rolls; by default, the selected tokens or the user's character. */
  actor?: string;
  /** Opens the pool dialog first. */
  dialog?: boolean;
}

/** False if every roll was refused. */
async function rollEach(text: string, { actor: uuid, dialog = false }: TestContext = {}): Promise<boolean> {
  // A slip in the text is the more useful thing to hear of, so it is looked for even with nobody selected.
  const actors = await Promise.resolve(uuid)
    .then(actingActors)
    .catch(async (refusal: unknown) => {
      await stakesIn(parseTest(text, await wordsFor()).staked);
      throw refusal;
    });
  let refused = 0;
  for (const actor of dialog ? actors.slice(0, 1) : actors) {
    const { hidden, staked, ...what } = parseTest(text, await wordsFor(actor));
    const stakes = await stakesIn(staked);
    // Only a GM may hide a MIS, so a player rolls blind instead, and past the dialog that would show it.
    const blind = hidden && !game.user.isGM;
    const secrecy: Partial<RollOptions> = blind ? { mode: "blind" } : { misHidden: hidden };
    await play(
      actor,
      { ...what, ...secrecy, ...(stakes && { stakes }) },
      { dialog: dialog && !blind, onRefused: () => refused++ },
    );
  }
  return refused < actors.length;
}

export const rollText = (text: string, context?: TestContext): Promise<void> =>
  showingRefusal(() => rollEach(text, context));

/** Asks the parties' members for a test, or every hero while nobody is in a party. */
export const askParty = (text: string): Promise<void> =>
  showingRefusal(async () => {
    const { check, opposedBy, mis, hidden, staked } = parseTest(text, await wordsFor());
    const stakes = await stakesIn(staked);
    // A request has no opponent, so an opposed test goes to chat as a link, for each player to aim and roll.
    if (opposedBy) return ChatMessage.create({ content: `<p>[[/test ${foundry.utils.escapeHTML(text)}]]</p>` });
    const members = game.actors.contents.flatMap((actor) => partyOf(actor)?.members ?? []);
    const heroes = game.actors.filter(({ type }) => type === "character").map(({ uuid }) => uuid);
    return send({ kind: "request", actors: members.length ? members : heroes, check, mis, misHidden: hidden, stakes });
  });

/** For what falls only on the party, the GM of a single party need select nobody. */
function impliedHeroes(effects: readonly Effect[]): string[] | undefined {
  const shared = effects.every((effect) => recipientOf(effect) === "party");
  const [party, another] = game.actors.contents.flatMap((actor) => partyOf(actor) ?? []);
  const chosen = selected().some(({ type }) => type === "character");
  return game.user.isGM && shared && !chosen && !another && party?.members.length ? party.members : undefined;
}

/** False if it was refused. */
async function putOnEach(text: string): Promise<boolean> {
  const effects = await effectsIn(text);
  const actors = needCharacters(effects) ? (impliedHeroes(effects) ?? actingActors().map(({ uuid }) => uuid)) : [];
  return (await send({ kind: "effects", actors, effects })).ok;
}

/** Puts effects on the selected tokens, or else on the user's character. */
export const putEffects = (text: string): Promise<void> => showingRefusal(() => putOnEach(text));

export function addTestCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const match = COMMAND.exec(typedText(message));
    if (!match) return true;
    const carryOut = match[1]?.toLowerCase() === "test" ? rollEach : putOnEach;
    const restoreLine = lineRestorer(match[0]);
    let done = false;
    void showingRefusal(async () => (done = await carryOut(match[2] ?? ""))).finally(() => done || restoreLine());
    return false;
  });
}
