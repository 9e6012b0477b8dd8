import type { DocumentName } from "../../common/document-types";
import type { Data } from "../../common/objects";
import type { Token } from "../core/canvas";
import { canvas, CONFIG, game, host } from "../core/globals";
import { deprecated, retire, unmodelled } from "../core/strict";
import type { OperationOptions } from "../data/requests";
import { Roll } from "../dice/roll";
import { renderMessage } from "../interface/message";
import { ClientDocument } from "./client-document";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

const MODE_SETTING = host.generation >= 14 ? "messageMode" : "rollMode";

/** Sets `whisper` and `blind` for a mode in the words of 14. */
function address(data: Data, mode: string): Data {
  const given = Array.isArray(data.whisper) ? data.whisper : [];
  const gms = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  if (mode === "self") data.whisper = [game.userId];
  else if (mode === "gm" || mode === "blind") data.whisper = given.length ? given : gms;
  else data.whisper = [];
  return Object.assign(data, { blind: mode === "blind" });
}

/** Applies a mode of the running generation; an unknown one falls back on the user's setting. */
function applyAnyMode(data: Data, mode: unknown): Data {
  if (host.generation >= 14) {
    if (/roll$/.test(String(mode))) deprecated(`The roll mode "${mode}"`, 14);
    const known = String(mode) in CONFIG.ChatMessage.modes;
    return address(data, String(known ? mode : game.settings.get("core", "messageMode")));
  }
  const chosen = String(mode === "roll" ? game.settings.get("core", "rollMode") : mode);
  return chosen in CONFIG.Dice.rollModes ? address(data, chosen.replace(/roll$/, "")) : data;
}

/** The mode that an operation's options ask for, in the running generation's option. */
function modeOption(options: Data): unknown {
  if (host.generation < 14) return options.rollMode;
  return options.rollMode === undefined ? options.messageMode : deprecated("The option rollMode", 14);
}

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentName = "ChatMessage";

  declare type: string;
  declare system: object & Data;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override migrateDataSafe(source: Data): Data {
    for (const key of ["user", "roll"]) if (key in source) deprecated(`The message field "${key}"`, 12);
    return super.migrateDataSafe(source);
  }

  static applyRollMode(data: Data, mode: string): Data {
    return host.generation >= 14 ? deprecated("ChatMessage.applyRollMode", 14) : applyAnyMode(data, mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    return host.generation >= 14 ? applyAnyMode(data, mode) : unmodelled("ChatMessage.applyMode on 13");
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted));
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const shown = token ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0]);
    const document = shown && "document" in shown ? shown.document : shown;
    const speaking = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: document?.id ?? null,
      alias: alias ?? document?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll stays visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): object {
    return this.speakerActor?.getRollData() ?? {};
  }

  renderHTML(options: Parameters<typeof renderMessage>[1] = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }

  /** A roll that cannot be revived is dropped. */
  override prepareDerivedData(): void {
    this.rolls = this.rolls.flatMap((roll: unknown) => {
      try {
        return roll instanceof Roll ? roll : Roll.fromData(Object(roll));
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  override async _preCreate(data: Data, options: OperationOptions, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const open = this.isRoll && !this.whisper.length && host.variants.bareRollMessage === "writersMode";
    const mode = modeOption(options) ?? (open && game.settings.get("core", MODE_SETTING));
    // 13 applies a mode to rolls only.
    if (mode && (this.isRoll || host.generation >= 14))
      this.updateSource(applyAnyMode({ whisper: this.whisper }, mode));
    return undefined;
  }
}

retire(ChatMessage.prototype, "ChatMessage", ["user"], 12);
retire(ChatMessage.prototype, "ChatMessage", ["getHTML"], 13);
