import { t } from "./translate";

export const priceText = (pennies: number): string => t("Trade.price", { pennies });
