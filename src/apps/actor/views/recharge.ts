import type { Character } from "../../../rules";

export interface RechargeView {
  left: number;
  tokens: number[];
  affordable: boolean;
}

const MOST_TOKENS = 6;

/** The context of `{{> animusz.recharge}}`; undefined for what is ready. */
export const rechargeView = ({ state }: Character, left: number): RechargeView | undefined =>
  left ? { left, tokens: [...Array(Math.min(left, MOST_TOKENS)).keys()], affordable: state.fortune > 0 } : undefined;
