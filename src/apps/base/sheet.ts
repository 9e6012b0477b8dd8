// What the system's document sheets add to its plain windows.
import { isElement } from "../../foundry/dom";
import { ApplicationMixin } from "./application";
import type { FieldValue, FormField } from "./fields";

/** The members of Foundry's document sheet that are extended here, free of its type parameters. */
interface DocumentSheet {
  document: { _source: { img: string }; update(changes: object): Promise<unknown> };
  isEditable: boolean;
  element: HTMLElement;
  options: { actions: Record<string, (event: Event, target: HTMLElement) => unknown> };
  _onChangeForm(config: object, event: Event): void;
}

/** Foundry's image picker works on an `img`, which the keyboard cannot press: this lets a button around it stand in. */
function pickImage(this: DocumentSheet, event: Event, button: HTMLElement): unknown {
  const image = button.querySelector("img");
  return image && this.isEditable && this.options.actions.editImage?.call(this, event, image);
}

export function SheetMixin(Base: Parameters<typeof ApplicationMixin>[0]): unknown {
  // The mixin keeps every member of the sheet class that it is given.
  const Mixed = ApplicationMixin(Base) as new () => DocumentSheet;

  return class AnimuszSheet extends Mixed {
    static DEFAULT_OPTIONS = { form: { submitOnChange: true }, window: { resizable: true }, actions: { pickImage } };

    /** One field at a time: a whole form would overwrite others' changes, and store values that effects modified. */
    changed(field: FormField, value: FieldValue): unknown {
      const name = field.getAttribute("name");
      return name && this.isEditable && this.document.update({ [name]: value });
    }

    override _onChangeForm(config: object, event: Event): void {
      // Revealing a secret in a description is a change that Foundry handles itself.
      if (isElement(event.target) && event.target.matches("secret-block")) super._onChangeForm(config, event);
    }

    /** The image picker still submits the form. */
    _processFormData(): object {
      const img = this.element.querySelector("img[data-edit=img]")?.getAttribute("src");
      return img && img !== this.document._source.img ? { img } : {};
    }

    /** Controls marked `data-view` change only what is shown, so they work for an observer too. */
    _toggleDisabled(disabled: boolean): void {
      const controls = ".window-content :is(button, input, select, textarea, prose-mirror):not([data-view])";
      for (const control of this.element.querySelectorAll(controls)) control.toggleAttribute("disabled", disabled);
    }
  };
}
