import type { Context } from "../applications/api/options";
import { button, type Child, el, on, select, signButton } from "../applications/dom";
import { say } from "../applications/words";
import { canvas, CONFIG, game, ui } from "../core/globals";
import { changesOf, Panel } from "./panel";

async function createCombat(): Promise<void> {
  await (await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id }))?.activate();
}

async function addSelectedTokens(): Promise<void> {
  const controlled = canvas.tokens?.controlled ?? [];
  if (controlled.length === 0) ui.notifications.warn(say("combat.selectFirst"));
  for (const token of controlled) await token.document.toggleCombatant({ active: true });
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isDefeated, isOwner } = combatant;
  const classes = [
    "combatant row",
    combat.started && combat.combatant === combatant && "active",
    isDefeated && "defeated",
  ];
  const canRoll = initiative === null && isOwner;
  return el(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    el("img", { src: img, alt: "" }),
    el(
      "div",
      { class: "token-name" },
      button(name, () => combatant.actor?.sheet?.render(true), { class: "name" }),
    ),
    game.user.isGM &&
      signButton("†", say("combat.defeated"), () => toggleDefeated(combatant), { "aria-pressed": String(isDefeated) }),
    game.user.isGM && signButton("×", say("combat.remove"), () => combatant.delete()),
    canRoll
      ? button(say("combat.roll"), () => combat.rollInitiative([id]))
      : el("b", { class: "initiative" }, String(initiative ?? "–")),
  );
}

function turnControls(combat: Combat): Child[] {
  if (!game.user.isGM)
    return [combat.started && combat.combatant?.isOwner && button(say("combat.endTurn"), () => combat.nextTurn())];
  const end = (): unknown => combat.endCombat();
  if (!combat.started) return [button(say("combat.start"), () => combat.startCombat()), button(say("combat.end"), end)];
  const step = (sign: string, move: "previousRound" | "previousTurn" | "nextTurn" | "nextRound"): HTMLElement =>
    signButton(sign, say(`combat.${move}`), () => combat[move](), { class: "step" });
  return [
    step("«", "previousRound"),
    step("‹", "previousTurn"),
    button(say("combat.end"), end),
    step("›", "nextTurn"),
    step("»", "nextRound"),
  ];
}

function encounterPicker(viewed: Combat): HTMLElement {
  const choices = game.combats.map(({ id }, index) => [id, say("combat.numbered", { number: index + 1 })]);
  const picker = select({ "aria-label": say("tab.combat") }, Object.fromEntries(choices), viewed.id);
  return on(picker, { change: () => game.combats.get(picker.value)?.activate() });
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "combat", classes: ["sidebar-tab", "own"] };

  protected override get watched(): string[] {
    return changesOf("Combat", "Combatant", "ActiveEffect");
  }

  popout: CombatTracker | undefined;

  /** A second tracker, in a window. */
  async renderPopout(): Promise<unknown> {
    const window = { frame: true, positioned: true, title: say("tab.combat") };
    this.popout ??= new CombatTracker({ id: "combat-popout", classes: ["active"], window, position: { width: 300 } });
    return this.popout.render({ force: true });
  }

  get viewed(): Combat | null {
    return game.combats.active ?? game.combats.find(({ scene }) => scene?.isView ?? true) ?? null;
  }

  override _renderHTML(): Child[] {
    const combat = this.viewed;
    const { isGM } = game.user;
    const actions =
      isGM &&
      el(
        "header",
        { class: "header-actions" },
        button(say("combat.create"), createCombat),
        button(say("combat.addSelected"), addSelectedTokens),
        combat && button(say("combat.rollAll"), () => combat.rollAll()),
        combat && game.combats.size > 1 && encounterPicker(combat),
      );
    if (!combat) return [actions, el("p", { class: "hint" }, say("combat.none"))];
    const rows = combat.turns.filter(({ hidden }) => isGM || !hidden).map((combatant) => row(combat, combatant));
    return [
      actions,
      el("h2", {}, combat.started ? say("combat.round", { round: combat.round }) : say("combat.notStarted")),
      el("ol", { class: "combat-tracker directory-list plain" }, ...rows),
      el("footer", { class: "directory-footer" }, ...turnControls(combat)),
    ];
  }
}
