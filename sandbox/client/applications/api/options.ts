import type { FormDataExtended } from "../ux/form-data";

export type Context = Record<string, unknown>;
export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface Control {
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Context) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Configuration extends Context {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: Control[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Context {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS: Context = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

const isPlain = (value: unknown): value is Context =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Arrays concatenate, plain objects merge, and the rest is replaced. */
export function mergeOptions(...layers: object[]): Context {
  const merged: Context = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = [...(Array.isArray(prior) ? prior : []), ...value];
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(prior) ? prior : {}, value) : value;
  }
  return merged;
}
