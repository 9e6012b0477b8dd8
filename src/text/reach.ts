import type { Aim, Area, Distance } from "../rules";
import { capitalised, t } from "./translate";

const areaText = ({ band, around, whom }: Area): string =>
  band && `${t(`Reach.whom.${whom}`)} ${t(`Reach.where.${band}.${around}`)}`;

/** A face's reach, targets and area as its card says them: "Near · up to 2 targets". "" if it has no limit. */
export function aimText({ reach, targets, area }: Aim): string {
  const reaches = area.band && area.around === "self" ? "" : reach;
  const parts = [
    reaches && t(`Reach.band.${reaches}`),
    areaText(area),
    targets && t("Reach.targets", { count: targets }),
  ];
  return capitalised(parts.filter(Boolean).join(" · "));
}

/** "Wolf (near)", or the name alone where nothing was measured. */
export const namedAt = (name: string, distance: Distance | ""): string =>
  distance ? t("Reach.named", { name, distance: t(`Reach.band.${distance}`) }) : name;
