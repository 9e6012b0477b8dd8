// Ready merchants and chests.
import { systemPath } from "../../../src/foundry/system";
import { carried, NEUTRAL, tokenOf } from "./actors";
import { keyOf, newDoc, SORT_STEP } from "./documents";
import { readHtml } from "./markup";
import type { Links } from "./markup";
import { conform } from "./models";
import type { Source } from "./source";
import type { Content, StoreDoc } from "./types";

export function readStore(entry: Source, identifier: string, content: Content, links: Links): StoreDoc {
  const key = keyOf(entry.language, "stores", identifier);
  const [name, icon, tint] = [entry.text("name"), entry.word("icon"), entry.word("tint")];
  const [portrait, token] = [`art/stores/${identifier}.svg`, `art/stores/${identifier}-token.svg`];
  content.pictures.push({ path: portrait, icon, tint, style: "portrait" }, { path: token, icon, tint, style: "token" });

  const goods = entry.group("goods");
  const items = goods.keys.map((held, index) => {
    const item = carried(entry, key, content, "gear", held);
    conform(entry, item.type, Object.assign(item.system, { quantity: goods.number(held), equipped: false }));
    return { ...item, sort: (index + 1) * SORT_STEP };
  });
  const system = conform<StoreDoc["system"]>(entry, "store", {
    merchant: entry.flag("merchant"),
    ...(entry.has("buys") && { buysAt: entry.number("buys") }),
    money: entry.number("money", 0),
    notes: readHtml(entry, "text", links),
  });
  const prototypeToken = { ...tokenOf(name, systemPath(token), true), disposition: NEUTRAL, sight: { enabled: false } };
  return { ...newDoc(key, name), type: "store", img: systemPath(portrait), system, items, prototypeToken };
}
