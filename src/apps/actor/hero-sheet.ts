import { actorAt } from "../../data/actors";
import type { Character } from "../../rules";
import { tabsOf } from "../base/tabs";
import type { Parts, RenderOptions } from "../base/windows";
import { openAdvancement, openCreation, openPrint } from "../on-demand";
import { CreatureSheet } from "./creature-sheet";
import { partsOf } from "./base-sheet";
import type { Views } from "./base-sheet";
import { attributesView } from "./views/attributes";
import type { AttributesView } from "./views/attributes";
import { correctionsView } from "./views/corrections";
import type { CorrectionsView } from "./views/corrections";
import { effectsView } from "./views/effects";
import type { EffectsView } from "./views/effects";
import { gearView } from "./views/gear";
import type { GearView } from "./views/gear";
import { talentsView } from "./views/talents";
import type { TalentsView } from "./views/talents";
import { restView, stanceView, vitalsView, writingsView } from "./views/vitals";
import type { RestView, StanceView, VitalsView, WritingsView } from "./views/vitals";
import type { AllSkillsView } from "./views/skills";
import type { HandView } from "./hand";

interface HeroViews {
  header: StanceView & {
    career: { id: string; name: string } | null;
    party?: { uuid: string; name: string };
    experience: number;
  };
  vitals: VitalsView;
  rail: AttributesView & RestView;
  cards: HandView;
  skills: AllSkillsView;
  talents: TalentsView;
  gear: GearView;
  effects: EffectsView;
  story: WritingsView;
  corrections: CorrectionsView | undefined;
}

const TAB_ICONS = {
  cards: "cards",
  skills: "roll",
  talents: "socket",
  gear: "gear",
  effects: "special",
  story: "book",
  corrections: "edit",
};

export class HeroSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: typeof CreatureSheet.DEFAULT_OPTIONS = {
    classes: ["an-hero"],
    position: { width: 1000, height: 740 },
    window: {
      controls: [
        { action: "print", icon: "fa-solid fa-print", label: "ANIMUSZ.Workshop.print.open", ownership: "OWNER" },
      ],
    },
    actions: {
      create: HeroSheet.#create,
      advance: HeroSheet.#advance,
      print(this: HeroSheet) {
        return openPrint(this.actor);
      },
    },
  };

  static override PARTS = partsOf("header", "vitals", "rail", "tabs", ...Object.keys(TAB_ICONS));

  static override TABS = tabsOf("Sheet", TAB_ICONS);

  static #create(this: HeroSheet): void {
    void openCreation(this.actor);
  }

  static #advance(this: HeroSheet, _event: Event, { dataset }: HTMLElement): void {
    void openAdvancement(this.actor, dataset.page);
  }

  protected override _configureRenderParts(options: RenderOptions): Parts {
    const parts = super._configureRenderParts(options);
    if (!game.user.isGM) delete parts.corrections;
    return parts;
  }

  protected override _prepareTabs(group: string): Record<string, foundry.applications.api.ApplicationV2.Tab> {
    const tabs = super._prepareTabs(group);
    if (!game.user.isGM) delete tabs.corrections;
    return tabs;
  }

  protected override viewsOf(hero: Character): Views<HeroViews> {
    const { actor } = this;
    const party = actorAt(hero.party);
    return {
      header: () => ({
        career: hero.career && { id: hero.career.id, name: hero.career.name },
        party: party && { uuid: party.uuid, name: party.name },
        experience: hero.state.experience,
        ...stanceView(hero),
      }),
      vitals: () => vitalsView(hero),
      rail: () => ({ ...attributesView(hero), ...restView(hero) }),
      cards: () => this.hand.view(hero),
      skills: () => this.skillsView(hero),
      talents: () => talentsView(hero),
      gear: () => gearView(actor),
      effects: () => effectsView(actor),
      story: () => writingsView(actor),
      corrections: () => correctionsView(actor, hero),
    };
  }
}
