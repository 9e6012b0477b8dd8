// The adventures' maps, by name.
import { mkdirSync, writeFileSync } from "node:fs";
import { keysOf } from "../../../src/rules";
import { alderFord, causeway, tarKiln } from "./places/bell";
import { foundry, oldGallery, treasury } from "./places/shift";
import { ryeField, tollChain, towerYard } from "./places/toll";
import { drawMap } from "./plan";
import type { Drawing } from "./plan";

const PLACES = {
  "alder-ford": alderFord,
  causeway,
  "tar-kiln": tarKiln,
  "rye-field": ryeField,
  "toll-chain": tollChain,
  "tower-yard": towerYard,
  foundry,
  "old-gallery": oldGallery,
  treasury,
};

export type MapName = keyof typeof PLACES;

export const MAP_NAMES = keysOf(PLACES);

const drawn: Partial<Record<MapName, Drawing>> = {};

export const mapOf = (name: MapName): Drawing => (drawn[name] ??= drawMap(PLACES[name]));

export const mapPath = (name: MapName): string => `art/maps/${name}.svg`;

export function writeMaps(out: string): void {
  mkdirSync(`${out}/art/maps`, { recursive: true });
  for (const name of MAP_NAMES) writeFileSync(`${out}/${mapPath(name)}`, mapOf(name).svg);
}
