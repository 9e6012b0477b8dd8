/** An item, and the UUID of the actor who holds it. */
export interface ItemRef {
  id: string;
  owner: string;
}

export type Owned<Data> = Data & ItemRef & { name: string; img: string };

/** An item as it is stored. The rules pass on, unread, whatever else it holds. */
export interface ItemData {
  _id: string;
  type?: string;
  name?: string;
  img?: string | null;
  sort?: number;
  _stats?: object;
  system?: object;
}

/** Changes to one actor's items. Each names its item by id and gives absolute values, so repeating it changes nothing. */
export interface ItemWrites {
  actor: string;
  create?: ItemData[];
  update?: Pick<ItemData, "_id" | "system">[];
  remove?: string[];
}

export const isSameItem = (a: ItemRef, b: ItemRef): boolean => a.id === b.id && a.owner === b.owner;

export const withSystem = (data: ItemData, values: object): ItemData => ({
  ...data,
  system: { ...data.system, ...values },
});

/** The action cards among an actor's items. */
export const heldCards = ({ items }: { items: readonly ItemData[] }): { id: string; identifier: string }[] =>
  items.flatMap(({ _id, type, system }) =>
    type === "action" ? { id: _id, identifier: Object(system).identifier } : [],
  );

/** 8.7: the charges left or, of gear that has none, the pieces. */
export const usesLeft = ({ quantity, charges, spent }: Record<"quantity" | "charges" | "spent", number>): number =>
  charges ? Math.max(0, quantity * charges - spent) : quantity;

export const hasTrait = ({ traits }: { traits: readonly string[] }, wanted: string): boolean =>
  traits.some((trait) => trait.toLowerCase() === wanted.toLowerCase());
