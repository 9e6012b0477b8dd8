export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  success?: boolean;
  failure?: boolean;
  discarded?: boolean;
}

export const MODIFIER = /even|odd|(?:min|max)\d+|c[sf](?:[<>]=?|=)?\d+|[kd][hl]?\d*/g;

function compare(face: number, comparison: string, target: number): boolean {
  if (face === target) return comparison === "" || comparison.endsWith("=");
  return comparison.startsWith(face < target ? "<" : ">");
}

function discard(dice: DieResult[], name: string, number: number): void {
  const highestFirst = ["k", "kh", "dh"].includes(name);
  const ranked = dice.toSorted((a, b) => (highestFirst ? b.result - a.result : a.result - b.result));
  for (const die of name.startsWith("k") ? ranked.slice(number) : ranked.slice(0, number)) {
    Object.assign(die, { active: false, discarded: true });
  }
}

export function applyModifier(modifier: string, results: DieResult[]): void {
  const [, name = "", comparison = "", digits] = /^([a-z]+)([<>=]*)(\d*)$/.exec(modifier) ?? [];
  const number = Number(digits || 1);
  const dice = results.filter(({ active }) => active);
  if (/^[kd][hl]?$/.test(name)) return discard(dice, name, number);
  for (const die of dice) {
    if (name === "min" || name === "max") die.count = Math[name === "min" ? "max" : "min"](die.result, number);
    else {
      const parity = ["even", "odd"].indexOf(name);
      const hit = parity >= 0 ? die.result % 2 === parity : compare(die.result, comparison, number);
      Object.assign(die, { [name === "cf" ? "failure" : "success"]: hit, count: Number(hit) });
    }
  }
}
