import { getProperty } from "../../common/utils";
import type { Context } from "../applications/api/options";
import { button, type Child, el, field, on, select } from "../applications/dom";
import { say } from "../applications/words";
import { game } from "../core/globals";
import type { SettingConfig } from "../core/settings";
import { languagePicker, logOut } from "./join";
import { changesOf, Panel } from "./panel";

const chosenTheme = (): string =>
  String(getProperty(game.settings.get("core", "uiConfig"), "colorScheme.applications") || "dark");

function applyLook(): void {
  const { classList } = document.body;
  for (const theme of ["light", "dark"]) classList.toggle(`theme-${theme}`, chosenTheme() === theme);
  classList.toggle("core-styles", game.settings.get("sandbox", "coreStyles") === true);
}

export function registerLook(): void {
  const look = { scope: "client", config: false, onChange: applyLook } as const;
  const colorScheme = { applications: "", interface: "" };
  game.settings.register("core", "uiConfig", { ...look, type: Object, default: { colorScheme } });
  game.settings.register("sandbox", "coreStyles", { ...look, type: Boolean, default: true });
  applyLook();
}

function themePicker(): HTMLElement {
  const picker = select({ name: "theme" }, { dark: say("settings.dark"), light: say("settings.light") }, chosenTheme());
  const change = (): unknown =>
    game.settings.set("core", "uiConfig", { colorScheme: { applications: picker.value, interface: picker.value } });
  return field(say("settings.theme"), on(picker, { change }));
}

function settingInput(namespace: string, key: string, choices?: object, reload = false): HTMLElement {
  const value = game.settings.get(namespace, key);
  const name = `${namespace}.${key}`;
  const labels = Object.entries(choices ?? {}).map(([choice, label]) => [choice, game.i18n.localize(label)]);
  const type = typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "number" : "text";
  const input = choices
    ? select({ name }, Object.fromEntries(labels), value)
    : el("input", { name, type, value: String(value ?? ""), checked: value === true });
  const change = async (): Promise<void> => {
    const typed = type === "number" ? Number(input.value) : input.value;
    await game.settings.set(namespace, key, type === "checkbox" ? input.matches(":checked") : typed);
    if (reload) location.reload();
  };
  return on(input, { change });
}

function settingField(setting: SettingConfig & { namespace: string; key: string }): HTMLElement {
  const { namespace, key, name = key, hint = "", requiresReload } = setting;
  const choices = setting.choices ?? getProperty(setting.type, "choices");
  const input = settingInput(
    namespace,
    key,
    choices && typeof choices === "object" ? choices : undefined,
    requiresReload,
  );
  return field(game.i18n.localize(name), input, game.i18n.localize(hint));
}

export class Settings extends Panel {
  static override DEFAULT_OPTIONS: Context = { id: "settings", classes: ["sidebar-tab", "standard-form", "own"] };

  protected override get watched(): string[] {
    return [...changesOf("Setting"), "clientSettingChanged"];
  }

  override _renderHTML(): Child[] {
    const { isGM } = game.user;
    const settings = [...game.settings.settings.values()].filter(
      ({ namespace, config, scope }) => namespace !== "core" && config && (isGM || scope !== "world"),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    return [
      el("h2", {}, say("banner.title")),
      languagePicker(),
      themePicker(),
      field(say("settings.coreStyles"), settingInput("sandbox", "coreStyles"), say("settings.coreStylesHint")),
      field(say("settings.noCanvas"), settingInput("core", "noCanvas", undefined, true)),
      button(say("settings.logOut"), logOut),
      el("h2", {}, `${game.system.title} ${game.system.version}`),
      ...menus.map((menu) =>
        button(game.i18n.localize(menu.label ?? menu.key), () => new menu.type().render({ force: true })),
      ),
      ...settings.map(settingField),
    ];
  }
}
