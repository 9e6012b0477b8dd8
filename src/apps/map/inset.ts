import { createElement } from "../../foundry/dom";
import { renderTemplate } from "../../foundry/templates";
import { morph } from "../base/morph";

/** Keeps one piece of our markup inside an element of Foundry's. Without a view, it takes the piece away. */
export async function drawInset(host: Element, template: string, view: object | undefined): Promise<void> {
  const innerHTML = view ? await renderTemplate(template, view) : "";
  const fresh = createElement("template", { innerHTML }).content.firstElementChild;
  const shown = host.querySelector(":scope > .animusz");
  if (!fresh) shown?.remove();
  else if (shown) morph(shown, fresh);
  else host.append(fresh);
}
