import { button, el, fill, on } from "../dom";
import { say } from "../words";

/** A plain rich-text field. Like Foundry's, it reports a change only when it is saved or taken off the page. */
export class HTMLProseMirrorElement extends HTMLElement {
  static readonly tagName = "prose-mirror";
  static readonly formAssociated = true;
  readonly #internals = this.attachInternals();
  readonly #content = el("div", { class: "editor-content" });
  #value: string | undefined;
  #enriched = "";
  #opened = "";

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.isDirty() ? this.#content.innerHTML : (this.#value ?? this.getAttribute("value") ?? "");
  }
  set value(value: string) {
    this.#value = value;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }
  set open(open: boolean) {
    this.toggleAttribute("open", open);
    this.#draw();
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    on(this.#content, {
      keydown: (event) => {
        if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        this.save();
      },
    });
    this.#draw();
  }

  disconnectedCallback(): void {
    if (this.isDirty()) this.save();
  }

  formDisabledCallback(): void {
    if (this.#value !== undefined) this.#draw();
  }

  isDirty(): boolean {
    return this.#content.contentEditable === "true" && this.#content.innerHTML !== this.#opened;
  }

  save(): void {
    const { value } = this;
    this.removeAttribute("open");
    this.dispatchEvent(new Event("save", { bubbles: true }));
    this.value = value;
  }

  override focus(): void {
    this.#content.focus();
  }

  #draw(): void {
    const editing = this.open && !this.disabled;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    const shown = editing || !this.hasAttribute("toggled") ? this.#value : this.#enriched;
    this.#content.innerHTML = shown || (editing ? "<p><br></p>" : "");
    this.#opened = this.#content.innerHTML;
    Object.assign(this.#content, {
      contentEditable: String(editing),
      role: editing ? "textbox" : null,
      ariaLabel: editing ? say("editor.text") : null,
    });
    const edit = (): void => {
      this.open = true;
      this.focus();
    };
    const control = editing
      ? button(say("editor.save"), () => this.save(), { "data-action": "save" })
      : button(say("editor.edit"), edit, { class: "toggle" });
    fill(
      this,
      editing ? el("div", { class: "editor-container" }, this.#content) : this.#content,
      !this.disabled && control,
    );
  }
}

customElements.define(HTMLProseMirrorElement.tagName, HTMLProseMirrorElement);
