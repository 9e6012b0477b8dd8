import { renderTemplate } from "../../foundry/templates";
import { openDialog } from "../../foundry/windows";
import { t } from "../../text/translate";
import type { Option } from "./options";

export interface Choice {
  title: string;
  /** Why the user is being asked. */
  reason?: string;
  label: string;
  options: readonly Option[];
  /** The label of the button that goes on. */
  yes: string;
}

/** Asks for one of some options, and resolves to its value, or to undefined if the user backs out. */
export async function choose({ title, yes, ...context }: Choice): Promise<string | undefined> {
  const answer = await openDialog(
    title,
    await renderTemplate("choose", context),
    [
      {
        action: "ok",
        label: yes,
        default: true,
        callback: (_event, { form }) => [form?.querySelector("select")?.value],
      },
      { action: "no", label: t("Dialog.cancel") },
    ],
    { replacing: true },
  );
  return Array.isArray(answer) ? String(answer[0]) : undefined;
}
