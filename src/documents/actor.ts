import { PartyModel } from "../data/actor/models";
import type { DerivedData } from "../data/actor/models";
import { portableState } from "../data/portable";
import { partyActorOf, placedTokens } from "../data/actors";
import { characterOf } from "../data/snapshots";
import { isSecretTracker } from "../data/trackers";
import { systemPath } from "../foundry/system";
import { animuszOf, balanced, lifeOf, MAX_COUNT, statOf, whole } from "../rules";
import type { Character } from "../rules";
import { prepareNewTracker, startCounting } from "./tracker";

/** The stored counter behind each token bar. */
export const SPENT_OF_BAR: Record<string, string> = { life: "wounds", animusz: "animuszSpent" };

export const derivedOf = (character: Character): DerivedData => ({
  life: lifeOf(character),
  animusz: animuszOf(character),
  initiative: statOf(character, "initiative"),
  gn: statOf(character, "gn"),
});

/** An option of an update that renames an actor. */
const FORMER_NAME = "animuszFormerName";

function tokenDefaults(type: string): Record<string, boolean | number> {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const [npc, store] = [type === "npc", type === "store"];
  return {
    actorLink: !npc,
    appendNumber: npc,
    disposition: npc ? HOSTILE : store ? NEUTRAL : FRIENDLY,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    // Our tokens are portraits, which Foundry would turn as they move.
    lockRotation: true,
    // A player whose token has no sight sees a black scene.
    "sight.enabled": !npc && !store,
  };
}

/** Experience set by hand enters the ledger as a correction, so that the ledger still adds up to it. */
function balanceLedger(actor: Actor.Implementation, changes: object): void {
  const experience = foundry.utils.getProperty(changes, "system.experience");
  const hero = typeof experience === "number" && characterOf(actor);
  if (!hero || !hero.hero || foundry.utils.hasProperty(changes, "system.ledger")) return;
  const ledger = balanced(hero.state.ledger, whole(experience, 0, MAX_COUNT), foundry.utils.randomID());
  foundry.utils.setProperty(changes, "system.ledger", ledger);
}

export class AnimuszActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = systemPath(`art/default/${data?.type ?? "character"}.svg`);
    return { img, texture: { src: img } };
  }

  /** Keeps a hidden tracker out of the directory, whatever its permissions say. */
  override get visible(): boolean {
    return super.visible && !isSecretTracker(this);
  }

  /** Derives last of all, so that the values follow Active Effects of every phase. */
  override prepareData(): void {
    super.prepareData();
    const character = characterOf(this, true);
    if (character) Object.assign(this.system, derivedOf(character), { attributes: character.attributes });
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    // Only what is missing: writing the rest again would undo the name and picture that Foundry has just filled in.
    const given = foundry.utils.expandObject(data);
    const missing = Object.entries(tokenDefaults(this.type))
      .map(([path, value]) => [`prototypeToken.${path}`, value] as const)
      .filter(([path]) => !foundry.utils.hasProperty(given, path));
    this.updateSource(Object.fromEntries(missing));
    if (this.type === "party" && data.ownership?.default === undefined) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    }
    // A copy takes no hero from another party (6.5), and was not in its original's fight.
    const { system } = this;
    if (system instanceof PartyModel)
      this.updateSource({ system: { members: system.members.filter((uuid) => !partyActorOf(uuid)) } });
    prepareNewTracker(this);
    const character = characterOf(this);
    if (character) this.updateSource({ system: portableState(character) });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    balanceLedger(this, changes);
    startCounting(this, changes);
    if (!changes.name || changes.name === this.name || this.isToken) return undefined;
    Reflect.set(options, FORMER_NAME, this.name);
    if (this.prototypeToken.name === this.name && !changes.prototypeToken?.name)
      foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
    return undefined;
  }

  /** Chat calls an actor by its token's name, so the linked tokens that bore its old name take the new one. */
  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    if (userId !== game.user.id || !(FORMER_NAME in options)) return;
    for (const token of placedTokens(this, { linked: true })) {
      if (token.name === options[FORMER_NAME]) void token.update({ name: this.name });
    }
  }

  /** Also what Export Data writes. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = super.toCompendium(pack, options);
    const character = characterOf(this);
    if (character) foundry.utils.mergeObject(data, { system: portableState(character) });
    return data;
  }

  /** A file that names a fight would be taken for one whose fight has just ended, and recover. */
  override async importFromJSON(json: string): Promise<this> {
    const data: { system?: { fight?: string } } = JSON.parse(json);
    if (data.system?.fight) Object.assign(data.system, { fight: "", actedIn: "" });
    return super.importFromJSON(JSON.stringify(data));
  }

  /** A bar shows what remains, while the actor stores what is spent. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const spent = SPENT_OF_BAR[attribute];
    const character = characterOf(this, true);
    if (!spent || !character) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { value: now, max } = attribute === "life" ? lifeOf(character) : animuszOf(character);
    const updates = { [`system.${spent}`]: max - whole(isDelta ? now + value : value, 0, max) };
    // Foundry's own method gives modules this say.
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
