import type { Context } from "../api/options";
import { button, el, parse } from "../dom";
import { say } from "../words";
import { PlainSheet } from "./plain-sheet";

export class AdventureImporter extends PlainSheet<Adventure> {
  static override DEFAULT_OPTIONS: Context = { classes: ["adventure-importer"], tag: "div", position: { width: 480 } };

  override _renderHTML(): HTMLElement {
    const { img, description } = this.document;
    const run = button(say("adventure.import"), () => this.close().then(() => this.document.import()));
    return el("div", {}, img ? el("img", { src: img, alt: "", width: "100%" }) : null, parse(description), run);
  }
}
