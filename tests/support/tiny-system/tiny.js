// The least system on which the sandbox's own interface can be tried.
/* global Actor, CONFIG, foundry, game, Hooks, ui */
const { api, apps, sheets } = foundry.applications;
const { NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { life: new SchemaField({ value: new NumberField({ initial: 3 }), max: new NumberField({ initial: 5 }) }) };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, window: { resizable: true } };
  static PARTS = { body: { template: "systems/tiny/sheet.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "tiny", HeroSheet, { makeDefault: true });
  game.settings.register("tiny", "loud", { name: "Loud", scope: "world", config: true, type: Boolean, default: false });
  game.keybindings.register("tiny", "shout", {
    name: "Shout",
    editable: [{ key: "KeyS", modifiers: ["Shift"] }],
    onDown: () => ui.notifications.info("Shouted"),
  });
});
