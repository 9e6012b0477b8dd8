import { DataModel } from "../../common/data-model";
import { DataField } from "../../common/fields/base";
import { type Data, deepClone } from "../../common/objects";
import { Setting } from "../documents";
import { game, Hooks, host } from "./globals";
import { deprecated } from "./strict";

interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

interface MenuOptions {
  name?: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data | boolean): unknown };
  restricted?: boolean;
}

type Registered<Options> = Options & { id: string; namespace: string; key: string };

export type SettingConfig = Registered<SettingOptions>;

function cast(type: unknown, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  if (primitive) return primitive(value);
  return typeof type === "function" && type.prototype instanceof DataModel ? Reflect.construct(type, [value]) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Registered<MenuOptions>>();

  readonly storage = {
    get(scope: string): unknown {
      if (scope !== "world") throw new Error(`The sandbox does not model the storage of ${scope} settings.`);
      return game.worldSettings;
    },
  };

  register(namespace: string, key: string, config: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", ...config, default: config.default ?? initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuOptions): void {
    const id = `${namespace}.${key}`;
    this.menus.set(id, { ...config, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    return this.read(this.registered(`${namespace}.${key}`));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.registered(`${namespace}.${key}`);
    const { id, scope, type } = setting;
    const cleaned = type instanceof DataField ? type.clean(given) : given;
    const failure = type instanceof DataField && type.validate(cleaned);
    if (failure) throw failure;
    const value = JSON.stringify(cleaned ?? setting.default);
    if (scope !== "client") {
      if (!game.ready) throw new Error("You may not set a world setting before the game is ready.");
      const user = scope === "user" ? game.userId : null;
      await (this.stored(setting)?.update({ value }, options) ?? Setting.create({ key: id, value, user }, options));
    } else if (localStorage.getItem(id) !== value) {
      localStorage.setItem(id, value);
      this.announce(id, options, game.userId);
      Hooks.callAll("clientSettingChanged", id, this.read(setting), options);
    }
    return this.read(setting);
  }

  /** The sandbox's own: tells a setting that its value has changed. */
  announce(id: string, options: Data, userId: string): void {
    const setting = this.settings.get(id);
    setting?.onChange?.(this.read(setting), options, userId);
  }

  private registered(id: string): SettingConfig {
    if (id === "core.rollMode" && host.generation >= 14) deprecated('The setting "core.rollMode"', 14);
    const setting = this.settings.get(id);
    if (!setting) throw new Error(`"${id}" is not a registered game setting.`);
    return setting;
  }

  private stored({ id, scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    return game.worldSettings.find((setting) => setting.key === id && setting.user === user);
  }

  private read(setting: SettingConfig): unknown {
    const json = setting.scope === "client" ? localStorage.getItem(setting.id) : this.stored(setting)?._source.value;
    return cast(setting.type, typeof json === "string" ? JSON.parse(json) : deepClone(setting.default));
  }
}
