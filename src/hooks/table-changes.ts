import { PartyModel } from "../data/actor/models";
import { actorAt, isInPlay, partyActorOf, placedTokens } from "../data/actors";
import { worldTrackers } from "../data/trackers";

type Actors = Actor.Implementation[];
/** `origin` is the actor that was itself written to, whose sheets Foundry redraws unasked. */
type Listener = (actors: Actors, origin?: Actor.Implementation) => void;

const listeners: Listener[] = [];

const parties = (): Actors => game.actors.filter(({ system }) => system instanceof PartyModel);

const membersOf = (party: Actor.Implementation | undefined): Actors =>
  party?.system instanceof PartyModel ? party.system.members.flatMap((uuid) => actorAt(uuid) ?? []) : [];

/** An actor and all whose values can depend on it: its party, the party's members, and its tokens in play. */
function circleOf(actor: Actor.Implementation): Actors {
  // A party's former members are no longer on its list.
  if (actor.system instanceof PartyModel) return [actor, ...game.actors.filter(({ type }) => type === "character")];
  const party = partyActorOf(actor.uuid);
  const tokens = actor.isToken ? [] : placedTokens(actor).flatMap((token) => (isInPlay(token) && token.actor) || []);
  return [actor, ...tokens, ...(party ? [party, ...membersOf(party)] : [])];
}

const fightersOf = (combat: Combat.Implementation | null): Actors =>
  combat?.combatants.contents.flatMap(({ actor }) => actor ?? []) ?? [];

export function announce(actors: Actors, origin?: Actor.Implementation): void {
  const distinct = [...new Set(actors)].filter(({ pack }) => !pack);
  for (const listener of listeners) listener(distinct, origin);
}

function announceOwner({ parent }: { parent: unknown }): void {
  const actor = parent instanceof Item ? parent.parent : parent;
  if (actor instanceof Actor) announce(circleOf(actor), actor);
}

function watch(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, (actor: Actor.Implementation) =>
      announce([...circleOf(actor), ...(verb === "delete" ? parties() : [])], actor),
    );
    Hooks.on(`${verb}Item`, announceOwner);
    Hooks.on(`${verb}ActiveEffect`, announceOwner);
  }
  const announceFight = (fighters: Actors): void =>
    announce(fighters.flatMap((actor) => (actor.isToken ? [actor] : circleOf(actor))));
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) announceFight([...fightersOf(combat), ...worldTrackers()]);
  });
  Hooks.on("createCombat", (combat) => announceFight(fightersOf(combat)));
  Hooks.on("deleteCombat", (combat) => announceFight(fightersOf(combat)));
  for (const hook of ["createCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, ({ actor }: Combatant.Implementation) => announceFight(actor ? [actor] : []));
  }
}

/** Calls back, on every client, with the actors whose derived state an event may have changed. */
export function onTableChange(listener: Listener): void {
  if (!listeners.length) watch();
  listeners.push(listener);
}
