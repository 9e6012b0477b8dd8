// What an action card's sheet shows of the card.
import { STANCES } from "../../rules";
import type { Card, Character, Owned, Stance } from "../../rules";
import { setName, traitName } from "../../text/terms";
import { t } from "../../text/translate";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { choiceMenu, label, tagsOf, textInput } from "./controls";
import type { Control, Form, Section, Tags } from "./controls";
import { faceForm } from "./face-form";
import { faceOdds } from "./face-odds";
import type { FaceOdds } from "./face-odds";

export interface CardEditorView {
  /** The controls for what both faces share. */
  shared: Control[];
  traits: Tags;
  faces: { stance: Stance; title: string; copy: string; card: CardView; odds?: FaceOdds; form?: Section[] }[];
}

export interface CardEditorOptions {
  /** The skills to offer; absent for one who only reads the card. */
  skills?: readonly Item.Implementation[];
  holder?: Character;
  /** Those whom the chances are worked out for and against. */
  hero?: Character;
  target?: Character;
}

export function cardEditorView(form: Form<Owned<Card>>, options: CardEditorOptions): CardEditorView {
  const { skills, holder, hero, target } = options;
  const card = form.data;
  const adder = textInput("traits", label("add.trait"), "");
  return {
    shared: [
      choiceMenu(form, "type", label("type"), "CardType"),
      { ...textInput("set", label("set"), card.set && setName(card.set)), parser: "set", list: "SetName" },
    ],
    traits: tagsOf(
      { ...adder, parser: "traits", list: "TraitName", placeholder: adder.label },
      card.traits.map(traitName),
    ),
    faces: STANCES.map((stance) => ({
      stance,
      title: t(`Stance.${stance}.face`),
      copy: label(`copy.${stance}`),
      card: cardView(card, stance, { hero: holder }),
      odds: hero && faceOdds(card, stance, hero, target),
      form: skills && faceForm(form, stance, skills),
    })),
  };
}
