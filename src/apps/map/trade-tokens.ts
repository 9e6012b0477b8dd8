import { openTrade } from "../on-demand";

/** A player's double click on what the GM has opened to them opens the trade window. */
export function tradeFromTokens(): void {
  const Base = CONFIG.Token.objectClass;
  const trades = ({ actor }: Token): boolean => !!actor && !actor.isOwner && !!Reflect.get(actor.system, "open");
  CONFIG.Token.objectClass = class TradingToken extends Base {
    protected override _canView(...args: Parameters<Token["_canView"]>): boolean {
      return trades(this) || super._canView(...args);
    }

    protected override _onClickLeft2(...args: Parameters<Token["_onClickLeft2"]>): void {
      if (trades(this)) void openTrade(this.actor?.uuid);
      else super._onClickLeft2(...args);
    }
  };
}
