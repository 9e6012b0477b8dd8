// What the table of effects may ask about a recipient. It is kept apart, since the types of actors are built on the table.
import type { FieldOperation } from "../actions/operations";
import type { Moment } from "../clock";
import { usesLeft } from "../items";
import type { ActorSnapshot, Character } from "../snapshots";
import { byIdentifier } from "../values";
import type { Condition } from "./conditions";
import { drawCondition, ending, endingByTrait, giving } from "./give-conditions";
import { heldCondition, knownCondition } from "./held-conditions";
import { meterAt } from "./held-meters";
import { meterField } from "./meters";
import type { EffectContext } from "./table";

interface Origin extends Pick<EffectContext, "use" | "item" | "subject"> {
  moment: Moment;
  /** Conditions that the action knows of, though the world may no longer. */
  copies: readonly Condition[];
  push?: EffectContext["push"];
}

/** Takes charges, or else pieces, from the gear that is being used and then from any more of the same. */
function useUp(holder: Character, gear: string, count: number, used: string): FieldOperation[] {
  const stacks = [...holder.weapons, ...holder.armours, ...holder.gear]
    .filter(({ identifier }) => identifier === gear)
    .sort((a, b) => Number(b.id === used) - Number(a.id === used));
  let due = count;
  return stacks.flatMap((stack): FieldOperation[] => {
    const taken = Math.min(due, usesLeft(stack));
    due -= taken;
    if (!taken) return [];
    return stack.charges
      ? [{ field: `items.${stack.id}.spent`, type: "add", amount: taken }]
      : [{ field: `items.${stack.id}.quantity`, type: "add", amount: -taken }];
  });
}

/** `recipient` is as the draft has it now. */
export function effectContext(recipient: ActorSnapshot, origin: Origin): EffectContext {
  const { use, item, subject, moment, copies, push = () => [] } = origin;
  const character = recipient.kind === "character" ? recipient : undefined;
  return {
    use,
    item,
    subject,
    give(identifier, rounds) {
      if (!character) return [];
      const known =
        knownCondition(character, identifier) ??
        heldCondition(character, identifier)?.condition ??
        byIdentifier(copies, identifier);
      return known ? [giving(known, character, moment, rounds)] : [];
    },
    draw(trait) {
      const drawn = character && drawCondition(character, trait, use);
      return drawn ? [giving(drawn, character, moment)] : [];
    },
    cure: (identifier) => (identifier ? [ending(identifier)] : []),
    cureAll: (trait) => (character ? endingByTrait(character, trait) : []),
    fill(meter, amount) {
      const field = meterField(meter);
      return character && meterAt(character, field) ? [{ field, type: "add", amount }] : [];
    },
    useUp: (gear, count) => (character ? useUp(character, gear, count, item) : []),
    push,
  };
}
