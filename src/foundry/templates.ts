import { SYSTEM_ID, systemPath } from "./system";

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);

let partials: Promise<unknown> | undefined;

/** Foundry can draw a message twice if it is updated while its first drawing waits for a template. */
const CHAT_TEMPLATES = ["chat/test", "chat/request", "chat/report", "chat/initiative"];

function load(): Promise<unknown> {
  const { loadTemplates } = foundry.applications.handlebars;
  const named = PARTIALS.map((name) => [`${SYSTEM_ID}.${name}`, templatePath(`partials/${name}`)]);
  // A request's card holds the cards of its answers.
  named.push([`${SYSTEM_ID}.chat.test`, templatePath("chat/test")]);
  return Promise.all([loadTemplates(Object.fromEntries(named)), loadTemplates(CHAT_TEMPLATES.map(templatePath))]);
}

/** Templates come over the socket, and a request that a lost connection cut short is never answered. */
function loadDespiteCuts(): Promise<unknown> {
  let ask: () => void;
  return new Promise((resolve, reject) => {
    ask = () => void load().then(resolve, reject);
    game.socket.on("connect", ask);
    ask();
  }).finally(() => game.socket.off("connect", ask));
}

/**
 * Registers `templates/partials/x.hbs` as `animusz.x`, and fetches the chat cards' templates. Foundry does not wait for
 * `init`, so every render awaits this. After a failure the next render tries again.
 */
export const loadPartials = (): Promise<unknown> =>
  (partials ??= loadDespiteCuts().catch((error: unknown) => {
    partials = undefined;
    throw error;
  }));

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
