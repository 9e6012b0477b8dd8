import { EFFECTS } from "../effects/table";
import type { Lines } from "./cards";

/** 8.10: whether a face deflects or absorbs, which only a reaction's can. */
export const wards = ({ success, boons, banes }: Lines): boolean =>
  [...success, ...boons, ...banes].some(({ effects }) =>
    effects.some(({ kind }) => EFFECTS[kind].needs === "reaction"),
  );
