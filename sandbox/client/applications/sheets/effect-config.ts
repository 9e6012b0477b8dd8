import { asData } from "../../../common/objects";
import { getProperty, setProperty } from "../../../common/utils";
import { CONST, host } from "../../core/globals";
import type { Context } from "../api/options";
import { button, el, field, select, signButton } from "../dom";
import type { FormDataExtended } from "../ux/form-data";
import { say } from "../words";
import { PlainSheet } from "./plain-sheet";

const KINDS = ["add", "multiply", "downgrade", "upgrade", "override"] as const;
const CHANGES = host.generation >= 14 ? "system.changes" : "changes";
const KIND_KEY = host.generation >= 14 ? "type" : "mode";

/** Foundry 14 names a kind of change; 13 numbers it. */
const stored = (kind: string): unknown =>
  host.generation >= 14 ? kind : getProperty(CONST.ACTIVE_EFFECT_MODES, kind.toUpperCase());

function changeRow(change: Context, index: number): HTMLElement {
  const name = (key: string): string => `${CHANGES}.${index}.${key}`;
  const text = (key: "key" | "value"): HTMLElement =>
    el("input", { type: "text", name: name(key), value: String(change[key]), "aria-label": say(`effect.${key}`) });
  const kinds = Object.fromEntries(KINDS.map((kind) => [stored(kind), say(`effect.${kind}`)]));
  const row: HTMLElement = el(
    "li",
    { class: "row" },
    text("key"),
    select({ name: name(KIND_KEY), "aria-label": say("effect.kind") }, kinds, change[KIND_KEY]),
    text("value"),
    signButton("×", say("delete"), () => row.remove()),
  );
  return row;
}

export class ActiveEffectConfig extends PlainSheet<ActiveEffect> {
  static override DEFAULT_OPTIONS: Context = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  get #changes(): Context[] {
    return [getProperty(this.document._source, CHANGES)].flat().map(asData);
  }

  override _renderHTML(): HTMLElement {
    const { name, disabled } = this.document._source;
    const list = el("ol", { class: "plain" }, ...this.#changes.map(changeRow));
    let next = list.childElementCount;
    const add = (): void => list.append(changeRow({ key: "", value: "", [KIND_KEY]: stored("add") }, next++));
    return el(
      "div",
      { class: "standard-form" },
      field(say("name"), el("input", { type: "text", name: "name", value: String(name) })),
      field(say("effect.disabled"), el("input", { type: "checkbox", name: "disabled", checked: disabled === true })),
      list,
      el("footer", { class: "form-footer" }, button(say("effect.addChange"), add), el("button", {}, say("save"))),
    );
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Context {
    const data = super._processFormData(event, form, formData);
    const rows = Object.entries(asData(getProperty(data, CHANGES)));
    setProperty(
      data,
      CHANGES,
      rows.map(([index, row]) => ({ ...this.#changes[Number(index)], ...asData(row) })),
    );
    return data;
  }
}
