// Documents and singletons are globals in Foundry, and refer to one another: an actor has tokens, and a token an
// actor. Their types are global here too, so that no module imports one merely to name it.
type BaseDocument = import("./documents/base-document").BaseDocument;
type ClientDocument = import("./documents").ClientDocument;
type DocumentClass = typeof import("./documents").ClientDocument;
type ActiveEffect = import("./documents").ActiveEffect;
type Actor = import("./documents").Actor;
type Adventure = import("./documents").Adventure;
type ChatMessage = import("./documents").ChatMessage;
type Combat = import("./documents").Combat;
type CombatantGroup = import("./documents").CombatantGroup;
type Combatant = import("./documents").Combatant;
type Folder = import("./documents").Folder;
type Item = import("./documents").Item;
type JournalEntry = import("./documents").JournalEntry;
type JournalEntryPage = import("./documents").JournalEntryPage;
type Macro = import("./documents").Macro;
type Scene = import("./documents").Scene;
type Setting = import("./documents").Setting;
type TokenDocument = import("./documents").TokenDocument;
type User = import("./documents").User;

type Canvas = import("./core/canvas").Canvas;
type Config = import("./core/config").Config;
type Game = import("./core/game").Game;
