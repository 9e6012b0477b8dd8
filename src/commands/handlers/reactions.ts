// Reactions that play by themselves (8.10). They are rolled with the attack, and so cost no trip to the server.
import { attackOn } from "../../data/message/attack";
import { addReaction, automaticReaction, findCharacter, settleAnew } from "../../rules";
import type { Draft, ReactionOffer, Test } from "../../rules";
import type { MessageOf, RollData } from "../host";
import type { Command, Decision } from "./command";
import { notingSides } from "./sides";

/** With no GM online, one whose actor cannot be written keeps the button instead. */
export const dueReaction = (
  { day, canWrite }: Command,
  draft: Draft,
  test: Test,
  uuid: string,
  blind: boolean,
): ReactionOffer | undefined =>
  findCharacter(draft, uuid) && canWrite(uuid) ? automaticReaction(attackOn(draft, test, uuid, blind), day) : undefined;

/** The attack's outcome must not be on the draft. Adds the dice to `rolls`. */
export async function reactAtOnce(command: Command, attack: Test, blind: boolean, rolls: RollData[]): Promise<Test> {
  const { draft, world, day } = command;
  let test = attack;
  for (const { uuid } of attack.targets) {
    const plan = dueReaction(command, draft, test, uuid, blind)?.plan;
    if (!plan) continue;
    const roll = plan.built && (await world.roll(plan.built.pool));
    test = addReaction(draft, test, plan, roll?.faces ?? {}, day);
    if (roll) rolls.push(roll);
  }
  return test;
}

/** Stores an attack that has been reacted to, and applies again as much of it as had been. */
export function amendReacted(command: Command, message: MessageOf<"test">, reacted: Test, rolls: RollData[]): Decision {
  const test = notingSides(command, reacted);
  const receipt = settleAnew(command.draft, test, message.system.receipt);
  return { amend: { message, system: { test, receipt }, rolls } };
}
