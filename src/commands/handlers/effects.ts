// Puts effects on characters, with no card and no test.
import {
  applyEffect,
  applyKnockOns,
  checkedEffects,
  findParty,
  needCharacters,
  recipientsOf,
  Refusal,
} from "../../rules";
import type { Effect } from "../../rules";
import { ownedCharacter, requireGm } from "./command";
import type { Handler } from "./command";
import { report } from "./report";

const effects: Handler<{ actors: string[]; effects: Partial<Effect>[] }> = (intent, command) => {
  const { draft } = command;
  const list = checkedEffects(intent.effects);
  if (!list.length) throw new Refusal("noEffects");
  const uuids = intent.actors.flatMap((uuid) => findParty(draft, uuid)?.members ?? uuid);
  const characters = [...new Set(uuids)].map((uuid) => ownedCharacter(command, uuid));
  if (!characters.length && needCharacters(list)) throw new Refusal("nobodyChosen");
  for (const effect of list) {
    const recipients = recipientsOf(draft, effect, characters);
    if (recipients.some(({ kind }) => kind !== "character")) requireGm(command);
    for (const recipient of recipients) applyEffect(draft, recipient, effect, "direct");
  }
  return { post: report(command, { kind: "effects", effects: list, marks: applyKnockOns(draft) }) };
};

export const EFFECT_HANDLERS = { effects };
