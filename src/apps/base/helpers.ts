import type { Details } from "../../rules";
import { t } from "../../text/translate";

/**
 * `{{an-t "Count.rounds" count=2}}` is `t`, escaped like any other value.
 * Several arguments are joined into one key: `{{an-t "Attribute" id "name"}}`.
 */
export function registerHelpers(): void {
  Handlebars.registerHelper("an-t", (...args: unknown[]) => {
    // Handlebars passes its own options after a helper's arguments.
    const { hash } = args.pop() as { hash: Details };
    return t(args.join("."), hash);
  });
}
