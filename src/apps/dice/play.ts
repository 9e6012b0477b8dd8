import { loadReactions } from "../../chat/reactions-on-demand";
import { rollTest, send } from "../../commands";
import type { RollOptions } from "../../commands";
import { ActionModel } from "../../data/item/models";
import { actorAt } from "../../data/actors";
import { characterAt, owned } from "../../data/snapshots";
import { cardRefusals, Refusal, stanceCost } from "../../rules";
import type { Plan, Stance } from "../../rules";
import { warn } from "../../text/notify";
import { refusalText } from "../../text/terms";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import { whoActs } from "../originals";
import { openPoolDialog } from "./on-demand";
import { planFor } from "./subject";
import { isFreeAttack, wouldBeWasted } from "./targets";

/** Whether the user has yet to say whom a card is for, or to see whom its area catches. */
function needsAiming(plan: Plan, { targets }: RollOptions, macro: boolean): boolean {
  const refused = plan.refusals.some(({ reason }) => reason !== "needsTarget");
  if (refused && !game.user.isGM) return false;
  if (plan.targets.length) return plan.caught > 0;
  if (plan.refusals.some(({ reason }) => reason === "needsTarget")) return true;
  // An empty list is a script's way of choosing nobody.
  return !targets && wouldBeWasted(plan) && !(macro && isFreeAttack(plan));
}

/** A card is played on the face of its user's stance, so playing the other one means changing stance first. */
async function takesStance(uuid: string, cardId: string, stance: Stance): Promise<boolean> {
  const [character, card] = [characterAt(uuid), owned(actorAt(uuid)?.items.get(cardId), ActionModel)];
  if (!character || !card || character.state.stance === stance) return true;
  const [refusal] = cardRefusals(character, card, stance);
  if (refusal && !game.user.isGM) {
    warn(refusal);
    return false;
  }
  const agreed = await confirm({
    title: card.name,
    question: t(`Pool.otherFace.${stance}`, { name: character.name }),
    details: stanceCost(character) ? [t("Sheet.hint.stanceCost")] : [],
    yes: t("Pool.otherFace.yes"),
  });
  return agreed && (await send({ kind: "stance", actor: uuid, stance })).ok;
}

export interface PlayOptions {
  /** Opens the pool dialog first. */
  dialog?: boolean;
  /** The face of the card that the user is looking at, where that may not be the face of the stance. */
  face?: Stance;
  /** A macro is not kept waiting for the target of an attack that spends nothing. */
  macro?: boolean;
  /** Called if the roll was tried and not made. The user has been told why. */
  onRefused?: () => void;
}

/** Rolls a card or a check in one click, asking first only for what the click leaves in doubt. */
export async function play(
  clicked: Pick<Actor.Implementation, "uuid">,
  what: Omit<RollOptions, "actor">,
  { dialog = false, face, macro = false, onRefused }: PlayOptions = {},
): Promise<void> {
  const uuid = await whoActs(clicked.uuid);
  if (!uuid || (face && what.card && !(await takesStance(uuid, what.card, face)))) return;
  if (owned(actorAt(uuid)?.items.get(what.card ?? ""), ActionModel)?.type === "reaction")
    return void (await (await loadReactions())?.reactToLatest(uuid, what.card));
  const options = { ...what, actor: uuid };
  if (dialog) return openPoolDialog(options);

  const plan = planFor(options);
  if (!(plan instanceof Refusal) && needsAiming(plan, options, macro)) return openPoolDialog(options);
  const card = plan instanceof Refusal ? undefined : plan.card;
  const refusals = plan instanceof Refusal ? [] : plan.refusals;
  const override = !!card && game.user.isGM && refusals.length > 0;
  const title = card?.name ?? "";
  if (override) {
    const details = refusals.map(refusalText);
    if (!(await confirm({ title, question: t("Pool.overrideQuestion"), details, yes: t("Pool.override") }))) return;
  } else if (card?.face.requires.text && !refusals.length) {
    const details = [card.face.requires.text];
    if (!(await confirm({ title, question: t("Pool.confirmQuestion"), details }))) return;
  }
  if (!(await rollTest({ ...options, override })).ok) onRefused?.();
}
