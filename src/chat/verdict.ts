import { isEven, isOpposedTest, verdictOf } from "../rules";
import type { Test } from "../rules";
import { signed, t } from "../text/translate";

export interface VerdictView {
  tone: "pass" | "fail" | "tie" | "waiting" | "impossible";
  title: string;
  detail: string;
}

function opposedView(test: Test): VerdictView {
  const { settled, passed, margins } = verdictOf(test);
  if (!settled) {
    const names = test.targets.flatMap(({ name, roll }) => (roll ? [] : name)).join(", ");
    return { tone: "waiting", title: t("Chat.waiting"), detail: names };
  }
  const answered = margins.filter((margin) => margin !== null);
  if (!answered.length) return { tone: "tie", title: t("Chat.unanswered"), detail: "" };
  if (passed) {
    const beaten = answered.filter((margin) => margin >= 0).length;
    const detail =
      margins.length > 1
        ? t("Chat.beaten", { beaten, targets: margins.length })
        : t("Chat.lead", { lead: (answered[0] ?? 0) + 1 });
    return { tone: "pass", title: t("Chat.wins", { name: test.user.name }), detail };
  }
  if (answered.includes(-1)) return { tone: "tie", title: t("Chat.tie"), detail: t("Chat.tieHint") };
  const [only, another] = test.targets;
  const title = only && !another ? t("Chat.wins", { name: only.name }) : t("Chat.fail");
  return { tone: "fail", title, detail: t("Chat.lead", { lead: -Math.max(...answered) - 1 }) };
}

/** A test's verdict in words, for one who may see it. */
export function verdictView(test: Test): VerdictView {
  const { roll } = test.user;
  const { passed, successes, margin: left } = verdictOf(test);
  const margin = roll ? successes - test.mis : 0;
  if (roll && isOpposedTest(test)) return opposedView(test);
  const against = t("Chat.against", { successes: t("Count.successes", { count: successes }), mis: test.mis });
  // A reaction may have taken some of the margin.
  const margins = [...new Set([margin, left])].map(signed).join(" → ");
  const detail = !roll ? "" : margin > 0 || (left < margin && !margin) ? `${against} (${margins})` : against;
  if (margin >= 0 && !passed) return { tone: "fail", title: t("Reaction.warded"), detail };
  if (!roll) return { tone: "pass", title: t("Chat.used"), detail };
  if (roll.followUps.some(({ kind, faces }) => kind === "gn" && faces.every(isEven))) {
    return { tone: "impossible", title: t("Chat.impossible"), detail };
  }
  return { tone: passed ? "pass" : "fail", title: t(passed ? "Chat.pass" : "Chat.fail"), detail };
}
