import type { Data } from "../../common/objects";
import { game, Hooks } from "./globals";
import { strict } from "./strict";

type Components = Record<"year" | "day" | "hour" | "minute" | "second", number>;

/** A calendar without months or leap years. `day` is the day of the year. */
const calendar = strict("game.time.calendar", {
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },

  timeToComponents(time = 0): Components {
    let rest = time;
    const parts = units().map(([name, seconds]) => {
      const count = Math.floor(rest / seconds);
      rest -= count * seconds;
      return [name, count];
    });
    return strict("game.time.components", Object.fromEntries(parts));
  },

  componentsToTime(components: Partial<Components>): number {
    return units().reduce((time, [name, seconds]) => time + (components[name] ?? 0) * seconds, 0);
  },
});

function units(): [keyof Components, number][] {
  const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute: minute } = calendar.days;
  const hour = minute * minutesPerHour;
  const day = hour * hoursPerDay;
  return [
    ["year", day * daysPerYear],
    ["day", day],
    ["hour", hour],
    ["minute", minute],
    ["second", 1],
  ];
}

const toSeconds = (time: number | Partial<Components>): number =>
  typeof time === "number" ? time : calendar.componentsToTime(time);

/** World time is the world setting `core.time`, so a player cannot move it. */
export class GameTime {
  readonly calendar = calendar;
  worldTime = 0;

  /** Foundry only estimates the server's clock. This takes the tab's own, so it is as far out as that is. */
  get serverTime(): number {
    return Date.now();
  }

  get components(): Components {
    return calendar.timeToComponents(this.worldTime);
  }

  advance(delta: number | Partial<Components>, options?: Data): Promise<number> {
    return this.set(this.worldTime + toSeconds(delta), options);
  }

  async set(time: number | Partial<Components>, options?: Data): Promise<number> {
    await game.settings.set("core", "time", toSeconds(time), options);
    return this.worldTime;
  }

  onUpdateWorldTime(time: number, options: Data, userId: string): void {
    const delta = time - this.worldTime;
    this.worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
  }
}
