// Turns a character's card, skill, active talent, usable gear or attribute, dropped on the hotbar, into a macro that uses it.
import { keptOptions } from "../apps/dice/kept-options";
import type { KeptOptions } from "../apps/dice/kept-options";
import { showingRefusal } from "../apps/selection";
import { ActionModel, isGear, SkillModel, TalentModel } from "../data/item/models";
import { actorAt, shownName } from "../data/actors";
import { isOneOf, Refusal, TESTED } from "../rules";
import { attributeName, checkName, skillName } from "../text/terms";
import { t } from "../text/translate";
import type { Usage } from "./hotbar-use";

interface Shortcut {
  name: string;
  img: string | null;
  usage: Usage;
}

function ofCheck(uuid: unknown, attribute: unknown, skill: unknown): Shortcut | undefined {
  const actor = actorAt(String(uuid));
  if (!actor || !isOneOf(TESTED, attribute)) return undefined;
  const [img, usage] = [actor.img, { actor: actor.uuid, attribute }];
  if (!skill || typeof skill !== "string") return { name: attributeName(attribute), img, usage };
  return { name: skillName(skill), img, usage: { ...usage, skill } };
}

function usageOf({ system }: Item.Implementation): Usage | undefined {
  if (system instanceof ActionModel) return { card: system.identifier };
  if (system instanceof SkillModel) return { skill: system.identifier, attribute: system.attribute };
  if (isGear(system)) return system.usable ? { gear: system.identifier } : undefined;
  return system instanceof TalentModel && system.active ? { talent: system.identifier } : undefined;
}

function ofItem(uuid: unknown): Shortcut | undefined {
  const [owner = "", id = ""] = String(uuid).split(".Item.");
  const item = actorAt(owner)?.items.get(id);
  const usage = item && usageOf(item);
  return usage && { name: item.name, img: item.img, usage: { actor: owner, ...usage } };
}

/** Two macros for one roll are told apart by their names. */
function withOptions({ name, img, usage }: Shortcut, options: KeptOptions): Shortcut {
  const { mis, opposedBy, targets = [], choices, mode } = options;
  const terms = [
    mis && t("Check.mis", { mis }),
    ...targets.flatMap((uuid) => actorAt(uuid) ?? []).map(shownName),
    choices && t("Pool.ownPool"),
    mode && t(`Pool.mode.${mode}`),
  ].filter(Boolean);
  const test = opposedBy ? t("Check.opposed", { check: name, against: checkName(opposedBy) }) : name;
  return { name: terms.length ? `${test} (${terms.join(", ")})` : test, img, usage: { ...usage, ...options } };
}

async function assign({ name, img, usage }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("noScriptMacros");
  const command = `game.system.api.use(${JSON.stringify(usage)});`;
  const known = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  await known?.update({ name, img });
  const macro = known ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_bar, dropped, slot) => {
    const { type, uuid, actor, attribute, skill, options }: Record<string, unknown> = { ...dropped };
    const shortcut = type === "AnimuszCheck" ? ofCheck(actor, attribute, skill) : type === "Item" && ofItem(uuid);
    // Foundry makes its own macro unless it hears false at once.
    if (shortcut) void showingRefusal(() => assign(withOptions(shortcut, keptOptions(Object(options))), Number(slot)));
    return !shortcut;
  });
}
