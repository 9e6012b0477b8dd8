import { rollTest } from "../../commands";
import type { RollOptions } from "../../commands";
import { isAimed, isAttack, Refusal } from "../../rules";
import type { Plan } from "../../rules";
import { refusalText } from "../../text/terms";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import { openPoolDialog, planFor } from "./pool-dialog";

/**
 * Whether all that is missing is someone to aim at. An attack that requires no target rolls without one, for a foe who
 * has no token; any other card would be spent for nothing.
 */
function lacksTarget({ targets, refusals, card }: Plan): boolean {
  if (targets.length || refusals.some(({ reason }) => reason !== "needsTarget")) return false;
  return refusals.length > 0 || (!!card && !isAttack(card.type) && isAimed(card.face));
}

/** Rolls a card or a check in one click, asking first only for a missing target, or the word that rule 4.7 wants. */
export async function play(
  { uuid }: Pick<Actor.Implementation, "uuid">,
  what: Omit<RollOptions, "actor">,
  { dialog = false } = {},
): Promise<void> {
  const options = { ...what, actor: uuid };
  if (dialog) return openPoolDialog(options);

  const plan = planFor(options);
  if (!(plan instanceof Refusal) && lacksTarget(plan)) return openPoolDialog(options);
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
  await rollTest({ ...options, override });
}
