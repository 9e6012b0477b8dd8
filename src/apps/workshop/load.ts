import { notify } from "../../text/notify";
import { t } from "../../text/translate";

/** A part of the workshop that is fetched on demand. Undefined, and the user is told, if it does not arrive. */
export const load = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch(() => void notify("error", t("Workshop.loadFailed")));
