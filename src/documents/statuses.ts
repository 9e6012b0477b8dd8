// Foundry's statuses: the token HUD's palette, and the Active Effects behind the icons.
import { identifierOf } from "../data/catalogue";
import { ownConditions } from "../data/snapshots";
import { addStatusEffect, keepStatusEffects, statusEffectData } from "../foundry/compat";
import { SYSTEM_ID, systemPath } from "../foundry/system";
import {
  BASIC_CONDITIONS,
  DECKS,
  DERIVED_STATUSES,
  digest,
  hasTrait,
  heldConditions,
  isOneOf,
  isShippedCondition,
  knownConditions,
  statusOfCondition,
} from "../rules";
import type { Character, Condition, Status } from "../rules";

/** The first statuses spell out their effect's id. Others are too long for that: two that began alike would share one. */
export const statusEffectId = (status: Status): string =>
  isOneOf([...DERIVED_STATUSES, ...BASIC_CONDITIONS], status)
    ? `${SYSTEM_ID}${status}`.padEnd(16, "0").slice(0, 16)
    : digest(status);

/** The status whose icon an effect is, if the rules put it on and take it off. Its fixed id keeps it from being doubled. */
export const statusShownBy = ({ _id, statuses }: ActiveEffect.Implementation): Status | undefined =>
  [...statuses].find((status) => statusEffectId(status) === _id);

const shippedLooks = (id: Status, name: string): { name: string; img: string } => ({
  name: `ANIMUSZ.${name}`,
  img: systemPath(`art/status/${id}.svg`),
});

function statusOf({ identifier, name, img }: Condition): CONFIG.StatusEffect & { name: string } {
  const id = statusOfCondition(identifier);
  return { id, _id: statusEffectId(id), ...(name ? { name, img } : shippedLooks(id, `ConditionName.${identifier}`)) };
}

export const worldConditions = (): Condition[] =>
  knownConditions({ houseRules: { conditions: ownConditions(), draws: false } });

/** Whether this user can pick a condition. The shipped wounds and afflictions are drawn, and would crowd out the rest. */
export const isOffered = (condition: Condition): boolean =>
  isShippedCondition(condition.identifier)
    ? !DECKS.some((deck) => hasTrait(condition, deck))
    : game.items.some(
        (item) =>
          item.type === "condition" &&
          identifierOf(item) === condition.identifier &&
          item.testUserPermission(game.user, "OBSERVER"),
      );

let listed: Status[] = [];

/** Lists the system's statuses afresh, and leaves alone those of modules. */
export function listStatuses(conditions: readonly Condition[]): void {
  keepStatusEffects((id) => !listed.includes(id));
  const statuses = [
    ...DERIVED_STATUSES.map((id) => ({
      id,
      _id: statusEffectId(id),
      ...shippedLooks(id, `Status.${id}.name`),
      hud: false,
    })),
    ...conditions.map((condition) => ({ ...statusOf(condition), hud: isOffered(condition) })),
  ];
  for (const status of statuses) addStatusEffect(status);
  listed = statuses.map(({ id }) => id);
}

/** The data of a status's effect. A condition whose item is gone is no longer listed, and is drawn from its bearer's copy. */
export async function iconData(status: Status, bearer: Character | undefined): Promise<object> {
  const held =
    bearer && heldConditions(bearer).find(({ condition }) => statusOfCondition(condition.identifier) === status);
  if (held && !listed.includes(status)) return statusEffectData(statusOf(held.condition));
  return (await ActiveEffect.implementation.fromStatusEffect(status)).toObject();
}
