// What the hero wizard shares with the handler that makes its hero.
import type { Budgets, Catalogue } from "../rules";
import { itemRecord, world } from "./foundry-world";
import * as handler from "./handlers/creation";

export { entriesOf } from "./handlers/creation";

export const budgets = (): Budgets => handler.budgets(world);

export const catalogueOf = (items: readonly Item.Implementation[]): Catalogue =>
  handler.catalogueOf(items.map(itemRecord));

export const isBlank = ({ uuid }: Actor.Implementation): boolean => handler.isBlank(world, uuid);
