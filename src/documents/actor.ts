import { PartyModel } from "../data/actor/models";
import type { DerivedData } from "../data/actor/models";
import { characterOf, isCreature, partyActorOf } from "../data/snapshots";
import { systemPath } from "../foundry/system";
import { animuszOf, lifeOf, statOf, whole } from "../rules";
import type { Character } from "../rules";

/** The stored counter behind each token bar. */
export const SPENT_OF_BAR: Record<string, string> = { life: "wounds", animusz: "animuszSpent" };

export const derivedOf = (character: Character): DerivedData => ({
  life: lifeOf(character),
  animusz: animuszOf(character),
  initiative: statOf(character, "initiative"),
  gn: statOf(character, "gn"),
});

export class AnimuszActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = systemPath(`art/default/${data?.type ?? "character"}.svg`);
    return { img, texture: { src: img } };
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
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const shared = this.type !== "npc";
    const token = {
      actorLink: shared,
      disposition: shared ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    };
    // Only what is missing: writing the rest again would undo the name and picture that Foundry has just filled in.
    const missing = Object.entries(token).filter(([key]) => !(key in (data.prototypeToken ?? {})));
    this.updateSource({ prototypeToken: Object.fromEntries(missing) });
    if (this.type === "party" && data.ownership?.default === undefined) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    }
    // A copy takes no hero from another party (6.5), and was not in its original's fight.
    const { system } = this;
    if (system instanceof PartyModel)
      this.updateSource({ system: { members: system.members.filter((uuid) => !partyActorOf(uuid)) } });
    if (isCreature(system)) this.updateSource({ system: { fight: "", actedIn: "" } });
    return undefined;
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
    return this.update({ [`system.${spent}`]: max - whole(isDelta ? now + value : value, 0, max) });
  }
}
