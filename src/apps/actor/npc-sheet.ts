import type { Character } from "../../rules";
import { openBossMarks } from "../on-demand";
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
    actions: { editMarks },
  };

  static override PARTS = partsOf("npc-header", "vitals", "npc-attributes", "npc-cards", "npc-side");

  protected override viewsOf(npc: Character): Views<NpcViews> {
    const { actor } = this;
    return {
      "npc-header": () => ({
        minion: npc.minion,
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
