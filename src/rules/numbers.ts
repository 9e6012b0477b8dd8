/** The largest value of a counter that the rules leave uncapped. */
export const MAX_COUNT = 9999;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Any number as a whole one within bounds, rounded down; what is no number counts as 0. */
export const whole = (value: number, min: number, max: number): number => clamp(Math.floor(value) || 0, min, max);
