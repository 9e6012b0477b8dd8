import { rollTest } from "../../commands";
import type { RollOptions } from "../../commands";
import { Refusal } from "../../rules";
import { objectionText } from "../../text/terms";
import { t } from "../../text/translate";
import { confirm } from "../base/dialogs";
import { openPoolDialog, planFor } from "./pool-dialog";

/** Rolls a card or a check in one click, asking first only where rule 4.7 wants a word from the player or the GM. */
export async function play(
  { uuid }: Pick<Actor.Implementation, "uuid">,
  what: Omit<RollOptions, "actor">,
  { dialog = false } = {},
): Promise<void> {
  const options = { ...what, actor: uuid };
  if (dialog) return openPoolDialog(options);

  const plan = planFor(options);
  const card = plan instanceof Refusal ? undefined : plan.card;
  const objections = plan instanceof Refusal ? [] : plan.objections;
  const unopposed = !(plan instanceof Refusal) && !!plan.opposedBy.attribute && !plan.targets.length;
  if (unopposed && !card) return openPoolDialog(options);

  const override = !!card && game.user.isGM && objections.length > 0 && !unopposed;
  const title = card?.name ?? "";
  if (override) {
    const details = objections.map(objectionText);
    if (!(await confirm({ title, question: t("Pool.overrideQuestion"), details, yes: t("Pool.override") }))) return;
  } else if (card?.face.requires.text && !objections.length) {
    const details = [card.face.requires.text];
    if (!(await confirm({ title, question: t("Pool.confirmQuestion"), details }))) return;
  }
  await rollTest({ ...options, override });
}
