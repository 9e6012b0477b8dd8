import { isElement, isTag } from "../../foundry/dom";
import { MAX_COUNT } from "../../rules";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";

export type FieldValue = string | number | boolean;

/** An input, a select, a text area or a rich-text editor. */
export type FormField = HTMLElement & { value: string };

export const isField = (target: EventTarget | null): target is FormField =>
  isElement(target) && target.matches("input, select, textarea, prose-mirror");

const isInput = (field: Element, ...types: string[]): field is HTMLInputElement =>
  isTag(field, "input") && types.includes(field.type);

export function valueOf(field: FormField): FieldValue {
  if (isInput(field, "checkbox")) return field.checked;
  return field.matches("[type=number], [type=range], [data-dtype=Number]") ? Number(field.value) : field.value;
}

const boundsOf = ({ min, max }: HTMLInputElement): { min: number; max: number } => ({
  min: Number(min || 0),
  max: Number(max || MAX_COUNT),
});

/** What is wrong with a field's value, if anything. A number must be whole, and within `min` (0) and `max` (9999). */
function complaint(input: HTMLInputElement): string | undefined {
  const label = input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? input.name;
  const details = { label, kept: input.defaultValue };
  if (input.type !== "number") return input.required && !input.value.trim() ? t("Field.blank", details) : undefined;
  const { min, max } = boundsOf(input);
  const value = input.valueAsNumber;
  return Number.isInteger(value) && value >= min && value <= max
    ? undefined
    : t("Field.badNumber", { ...details, min, max });
}

/** Accepts a changed field, or says what is wrong and puts back its last good value. */
export function accept(field: FormField): boolean {
  const problem = isTag(field, "input") && complaint(field);
  if (problem) {
    notify("warn", problem);
    field.value = field.defaultValue;
    return false;
  }
  // No longer half-typed, so the next render may replace it.
  if (isTag(field, "textarea") || isInput(field, "text", "number")) field.defaultValue = field.value;
  return true;
}

/** A stepper's button: moves the number beside it by `data-step`, as if it had been typed. */
export function step(button: HTMLElement): void {
  const input = button.parentElement?.querySelector("input");
  if (!input || input.disabled) return;
  const { min, max } = boundsOf(input);
  const value = Number(input.value) + Number(button.dataset.step);
  if (value < min || value > max) return;
  input.value = String(value);
  input.dispatchEvent(new Event("change", { bubbles: true }));
}
