// The menus that build costs (4.13) and checked requirements (4.7).
import { COST_KINDS, EFFECTS, namedBy, newCost, newRequirement, REQUIREMENT_KINDS, REQUIREMENTS } from "../../rules";
import type { CheckedRequirement, Effect } from "../../rules";
import { costName } from "../../text/costs";
import { t } from "../../text/translate";
import { choiceMenu, label, listOf, menu, numberInput, optionsOf } from "./controls";
import type { Form, List, Section } from "./controls";
import { subjectMenu } from "./effect-builder";

export function costSection(form: Form, path: string, costs: readonly Effect[]): Section {
  const kinds = COST_KINDS.map((kind) => {
    const { names } = EFFECTS[kind];
    return { value: kind, label: names ? label(`subject.${names}`) : costName({ kind }) };
  });
  const list = listOf(path, "cost", costs, newCost("fortune", 1), ({ kind, subject = "" }, at) => {
    const { names } = EFFECTS[kind];
    return {
      controls: [
        { ...menu(at, label("add.cost"), kind, kinds), parser: "costKind" },
        ...(names ? [subjectMenu(`${at}.subject`, names, subject)] : []),
        { ...numberInput(form, `${at}.amount`, label("amount")), min: 1 },
      ],
    };
  });
  return { title: label("costs"), list };
}

export function requirementList(form: Form, path: string, checked: readonly CheckedRequirement[]): List {
  const kinds = optionsOf(REQUIREMENT_KINDS, (kind) => t(`Requirement.${kind}.name`));
  return listOf(path, "requirement", checked, newRequirement("lifeAtMost", { amount: 50 }), ({ kind, subject }, at) => {
    const sort = namedBy(kind);
    return {
      controls: [
        { ...menu(at, label("add.requirement"), kind, kinds), parser: "requirementKind" },
        ...(sort ? [subjectMenu(`${at}.subject`, sort, subject)] : []),
        ...(REQUIREMENTS[kind].takes === "percent" ? [numberInput(form, `${at}.amount`, label("percent"))] : []),
        choiceMenu(form, `${at}.on`, label("recipient"), "Item.on"),
      ],
    };
  });
}
