export interface RichText {
  name: string;
  raw: string;
  enriched: string;
  uuid: string;
}

/** The context of `{{> animusz.editor}}` for one of a document's HTML fields, such as `system.notes`. */
export async function richText(document: Actor.Implementation | Item.Implementation, name: string): Promise<RichText> {
  const raw = String(foundry.utils.getProperty(document._source, name) ?? "");
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(raw, options);
  return { name, raw, enriched, uuid: document.uuid };
}
