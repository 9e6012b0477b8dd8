// Ready trackers.
import { systemPath } from "../../../src/foundry/system";
import { TRACKER_DISPLAYS } from "../../../src/rules";
import { keyOf, newDoc } from "./documents";
import { readMeter } from "./items";
import { readHtml } from "./markup";
import type { Links } from "./markup";
import { conform } from "./models";
import type { Lookup } from "./notation";
import type { Source } from "./source";
import type { Content, TrackerDoc } from "./types";

export function readTracker(entry: Source, identifier: string, content: Content, links: Links & Lookup): TrackerDoc {
  const path = `art/trackers/${identifier}.svg`;
  content.pictures.push({ path, icon: entry.word("icon"), tint: entry.word("tint"), style: "tile" });
  const system = conform<TrackerDoc["system"]>(entry, "tracker", {
    identifier,
    ...readMeter(entry, links),
    display: entry.choice("display", TRACKER_DISPLAYS),
    perRound: entry.number("round", 0),
    notes: readHtml(entry, "text", links),
  });
  const doc = newDoc(keyOf(entry.language, "trackers", identifier), entry.text("name"));
  return { ...doc, type: "tracker", img: systemPath(path), system };
}
