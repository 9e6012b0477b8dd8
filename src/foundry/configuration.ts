import type { RollOptions } from "../commands";
import type { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../data/models";
import type { Dice3d } from "../hooks/dice-so-nice";
import type { Settings } from "./settings";

type SystemSettings = { [Key in keyof Settings as `animusz.${Key}`]: Settings[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
  }

  interface SettingConfig extends SystemSettings {
    /** Generation 14 only. */
    "core.messageMode": string;
    "animusz.handShown": boolean;
    "animusz.handFolded": boolean;
    "animusz.handScale": number;
  }

  namespace Hooks {
    interface HookConfig {
      /** Generation 14 only. */
      openDetachedWindow: (id: string, view: Window) => void;
      /** On the clicker's client, before any die is rolled. It may change the options; false cancels the test. */
      "animusz.preTest": (options: RollOptions & { answering?: string }) => boolean | undefined;
      /** On the clicker's client, once the test's message exists. */
      "animusz.test": (message: ChatMessage.Implementation) => void;
      /** On every client, each time that one of our cards has been drawn or redrawn. */
      "animusz.renderChatCard": (message: ChatMessage.Implementation, card: HTMLElement) => void;
      getChatMessageContextOptions: (
        log: object,
        entries: foundry.applications.ux.ContextMenu.Entry<HTMLElement>[],
      ) => void;
      modifyTokenAttribute: (edit: object, updates: Record<string, number>, actor: Actor.Implementation) => boolean;
      diceSoNiceReady: (dice3d: Dice3d) => void;
      diceSoNiceMessageProcessed: (messageId: string, decision: { willTrigger3DRoll: boolean }) => void;
      diceSoNiceRollStart: (messageId: string | null, context: { roll: Roll }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }

  interface FlagConfig {
    /** A mob. Minions with the same `kind` belong in it. */
    CombatantGroup: { animusz: { kind: string } };
    Combatant: {
      animusz: {
        rolled: { total: number; faces: number[] };
        /** A boss's second or third turn, and the id of its first. */
        turn: { after: string; number: number };
        /** The GM keeps this minion out of its mob. */
        alone: boolean;
      };
    };
    User: { animusz: { leadTab: string; echo: string; pinned: Record<string, boolean> } };
  }
}

declare global {
  /** The file names in `templates/partials`, without their extension, as listed by the build. */
  const PARTIALS: string[];
}
