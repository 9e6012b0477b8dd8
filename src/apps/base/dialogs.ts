import { openDialog } from "../../foundry/windows";
import { t } from "../../text/translate";

const escape = (text: string): string => Handlebars.escapeExpression(text);

export interface Question {
  title: string;
  /** Plain text, like the title and the details. */
  question: string;
  /** Listed under the question. */
  details?: readonly string[];
  /** The label of the button that agrees. */
  yes?: string;
}

/** Asks before something that cannot be taken back. Closing the window counts as no. */
export async function confirm({ title, question, details = [], yes = t("Dialog.yes") }: Question): Promise<boolean> {
  const list = details.map((detail) => `<li>${escape(detail)}</li>`).join("");
  const content = `<div class="an-prose"><p>${escape(question)}</p>${list && `<ul>${list}</ul>`}</div>`;
  const answer = await openDialog(
    title,
    content,
    [
      { action: "yes", label: yes },
      { action: "no", label: t("Dialog.cancel"), default: true },
    ],
    { replacing: true },
  );
  return answer === "yes";
}
