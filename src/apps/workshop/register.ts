import { addDirectoryButton } from "../../hooks/sidebar";
import { t } from "../../text/translate";
import { openWorkshop } from "./open";

export function addWorkshopButton(): void {
  Hooks.on("renderItemDirectory", (_app, element) => {
    if (game.user.isGM) addDirectoryButton(element, "workshop", t("Workshop.title"), openWorkshop);
  });
}
