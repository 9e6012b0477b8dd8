// The sheet of a condition (8.5), as menus for its owner and as sentences for a reader.
import type { ConditionData } from "../../rules";
import { attributeName } from "../../text/terms";
import { knownName } from "../../text/subjects";
import { capitalised, t } from "../../text/translate";
import { conditionSummary, durationText, treatmentText } from "../views/condition";
import { checkbox, choiceMenu, label, listOf, numberInput, tagsOf, textInput } from "./controls";
import type { ItemForm, Section } from "./controls";
import { effectList } from "./effect-builder";
import { checkMenu } from "./face-form";
import { bonusList, modifierList } from "./modifier-form";

const caption = (key: string): string => t(`Condition.form.${key}`);

const traitNames = ({ traits }: ConditionData): string[] =>
  traits.map((trait) => knownName("conditionTrait", trait) ?? trait);

export async function conditionSections(form: ItemForm<ConditionData>): Promise<Section[]> {
  const skills = await form.choices("skill");
  const { data } = form;
  const { lasts, treatment } = data;
  const adder = textInput("traits", label("add.trait"), "");
  return [
    {
      controls: [
        choiceMenu(form, "lasts", caption("lasts"), (value) => capitalised(t(`Condition.lasts.${value}`))),
        ...(lasts === "rounds" ? [numberInput(form, "rounds", label("rounds"))] : []),
        ...(lasts === "treated" ? [numberInput(form, "sleeps", caption("sleeps"))] : []),
        choiceMenu(form, "again", caption("again"), (value) => capitalised(t(`Condition.again.${value}`))),
        checkbox(form, "helps", caption("helps")),
      ],
    },
    {
      title: label("traits"),
      hint: caption("traitsHint"),
      tags: tagsOf(
        { ...adder, parser: "conditionTraits", list: "ConditionTrait", placeholder: adder.label },
        traitNames(data),
      ),
    },
    { title: caption("eachRound"), list: effectList(form, "eachRound", data.eachRound, "bearer") },
    { title: label("modifiers"), list: modifierList(form, "modifiers", data.modifiers, skills) },
    { title: caption("against"), list: modifierList(form, "against", data.against, skills) },
    {
      title: caption("attributes"),
      hint: data.attributes.length ? caption("attributesHint") : undefined,
      list: listOf("attributes", "shift", data.attributes, { attribute: "strength", amount: -1 }, (_, path) => ({
        controls: [
          choiceMenu(form, `${path}.attribute`, label("attribute"), attributeName),
          numberInput(form, `${path}.amount`, label("amount")),
        ],
      })),
    },
    { title: label("bonuses"), list: bonusList(form, data.bonuses) },
    {
      title: caption("treatment"),
      controls: [
        checkMenu(form, "treatment.check", "test", treatment.check, skills),
        ...(treatment.check.attribute ? [numberInput(form, "treatment.mis", label("mis"))] : []),
      ],
    },
  ];
}

export function conditionFacts(data: ConditionData): Section[] {
  const facts = [
    { text: conditionSummary(data) },
    { term: caption("lasts"), text: durationText(data) },
    { term: caption("again"), text: t(`Condition.again.${data.again}`) },
    { term: caption("treatment"), text: treatmentText(data) },
  ];
  return [{ title: traitNames(data).join(" · "), facts: facts.filter(({ text }) => text) }];
}
