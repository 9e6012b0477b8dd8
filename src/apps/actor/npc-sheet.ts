import { NpcModel } from "../../data/actor/models";
import type { Character } from "../../rules";
import { threatText } from "../../text/translate";
import { openBossMarks, rateThreat } from "../on-demand";
import { copiesOf } from "../originals";
import { CreatureSheet } from "./creature-sheet";
import { partsOf } from "./base-sheet";
import type { Views } from "./base-sheet";
import { attributesView } from "./views/attributes";
import type { AttributesView } from "./views/attributes";
import { lifeMarksView, rankView } from "./views/boss";
import type { LifeMarksView, RankView } from "./views/boss";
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

interface NpcViews {
  "npc-header": StanceView &
    RankView & {
      minion: boolean;
      /** Null for a player, who is not told. */
      threat: { text: string; editable: boolean } | null;
      token?: string;
      copies: number;
      career: { id: string; name: string } | null;
    };
  vitals: VitalsView;
  "npc-attributes": AttributesView & RestView;
  "npc-cards": HandView;
  "npc-side": LifeMarksView &
    AllSkillsView &
    TalentsView &
    GearView &
    EffectsView &
    WritingsView &
    Partial<CorrectionsView>;
}

function editMarks(this: NpcSheet): Promise<void> {
  return openBossMarks(this.actor);
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: typeof CreatureSheet.DEFAULT_OPTIONS = {
    classes: ["an-npc"],
    position: { width: 960, height: 660 },
    actions: { editMarks, rateThreat: NpcSheet.#rateThreat },
  };

  static override PARTS = partsOf("npc-header", "vitals", "npc-attributes", "npc-cards", "npc-side");

  static async #rateThreat(this: NpcSheet, _event: Event, button: HTMLElement): Promise<void> {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await rateThreat(this.actor).finally(() => (button.ariaBusy = null));
  }

  protected override viewsOf(npc: Character): Views<NpcViews> {
    const { actor } = this;
    return {
      "npc-header": () => ({
        minion: npc.minion,
        threat:
          game.user.isGM && actor.system instanceof NpcModel
            ? { text: threatText(actor.system.threat), editable: this.isEditable }
            : null,
        token: actor.token?.name,
        copies: copiesOf(actor).length,
        career: npc.career && { id: npc.career.id, name: npc.career.name },
        ...stanceView(npc),
        ...rankView(npc),
      }),
      vitals: () => vitalsView(npc),
      "npc-attributes": () => ({ ...attributesView(npc), ...restView(npc) }),
      "npc-cards": () => this.hand.view(npc),
      "npc-side": async () => ({
        ...(await this.skillsView(npc)),
        ...lifeMarksView(actor, npc),
        ...talentsView(npc),
        ...gearView(actor),
        ...effectsView(actor),
        ...(await writingsView(actor)),
        ...correctionsView(actor, npc),
      }),
    };
  }
}
