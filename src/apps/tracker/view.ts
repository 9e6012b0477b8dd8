import type { TrackerActor } from "../../data/trackers";
import { markText } from "../../text/effects";

export interface TrackerView {
  uuid: string;
  name: string;
  progress: number;
  max: number;
  shown: boolean;
  /** Players see where the marks are. Only the GM is told what they do. */
  steps: { at: number; reached: boolean; marked: boolean; tip: string }[];
}

export function trackerView({ uuid, name, system }: TrackerActor): TrackerView {
  const { max, marks, display } = system;
  const progress = Math.min(system.progress, max);
  const steps = Array.from({ length: max }, (_, index) => {
    const here = marks.filter(({ at }) => at === index + 1);
    const tip = here.length && game.user.isGM ? markText(here.flatMap(({ effects }) => effects)) : "";
    return { at: index + 1, reached: index < progress, marked: here.length > 0, tip };
  });
  return { uuid, name, progress, max, shown: display === "shown", steps };
}
