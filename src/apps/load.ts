import { notify } from "../text/notify";
import { t } from "../text/translate";

/** Undefined, and the user is told, if the part does not arrive. */
export const load = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => void notify("error", t("Dialog.loadFailed")));
