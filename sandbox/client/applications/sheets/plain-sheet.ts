import { DocumentSheetV2 } from "../api/document-sheet";

/** A sheet of the sandbox's own, built from elements instead of templates. */
export class PlainSheet<Shown extends ClientDocument> extends DocumentSheetV2<Shown> {
  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}
