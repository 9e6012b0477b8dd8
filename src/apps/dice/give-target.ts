// Gives a target to a test that was rolled with none: whoever the user is targeting, or else one that they choose.
import { currentTargets, send } from "../../commands";
import { surroundingsOf, viewpointOf } from "../../data/map";
import { standingTest } from "../../data/message/access";
import { characterAt } from "../../data/snapshots";
import { planTargets, Refusal, refuseOn } from "../../rules";
import type { Character, Played } from "../../rules";
import { namedAt } from "../../text/reach";
import { refusalText } from "../../text/terms";
import { listText, t } from "../../text/translate";
import { choose } from "../base/choose";
import { confirm } from "../base/dialogs";
import { showingRefusal } from "../selection";
import { candidatesFor } from "./target-choice";

/** Empty if the user backs out. */
async function askTarget(user: Character, card: Played, strikers: number): Promise<string[]> {
  const options = candidatesFor(user, card, strikers).map(({ value, label, distance }) => ({
    value,
    label: namedAt(label, distance),
  }));
  if (!options.length) throw new Refusal("nobodyInReach");
  const picked = await choose({ title: card.name, label: t("Pool.target"), options, yes: t("Pool.use") });
  return picked ? [picked] : [];
}

export const giveTarget = (message: string): Promise<void> =>
  showingRefusal(async () => {
    const { test } = standingTest(message).system;
    const [user, card] = [characterAt(test.user.uuid), test.card];
    if (!user || !card) throw new Refusal("actorGone");
    const targets = currentTargets().length ? currentTargets() : await askTarget(user, card, test.strikers);
    if (!targets.length) return;

    const viewpoint = viewpointOf(user.uuid);
    const chosen = targets.flatMap((uuid) => characterAt(uuid) ?? []);
    const plan = planTargets(test, user, chosen, surroundingsOf(user.uuid, viewpoint));
    if (!game.user.isGM) refuseOn(plan.refusals[0]);
    const override = plan.refusals.length > 0;
    if (override || plan.caught) {
      const names = listText(plan.targets.slice(chosen.length).map(({ name }) => name));
      const question = plan.caught ? t("Reach.caught", { names }) : t("Pool.overrideQuestion");
      const yes = t(override ? "Pool.override" : "Pool.use");
      if (!(await confirm({ title: card.name, question, details: plan.refusals.map(refusalText), yes }))) return;
    }
    await send({ kind: "aim", message, targets, viewpoint, override });
  });
