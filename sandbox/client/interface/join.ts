import { button, el, field, on, select } from "../applications/dom";
import { LANGUAGES, say } from "../applications/words";
import { host } from "../core/globals";
import { banner } from "./banner";

type Joiner = { _id?: unknown; name?: unknown };

const USER_KEY = "sandbox.user";
const LANGUAGE_KEY = "core.language";

export function logOut(): void {
  sessionStorage.removeItem(USER_KEY);
  location.reload();
}

export function languagePicker(): HTMLElement {
  const picker = select({ name: "language" }, LANGUAGES, document.documentElement.lang);
  const change = (): void => {
    localStorage.setItem(LANGUAGE_KEY, JSON.stringify(picker.value));
    location.reload();
  };
  return field(say("settings.language"), on(picker, { change }));
}

/** Resolves to the id of this tab's user, asking for one if the tab has not joined yet. */
export async function join(users: Joiner[]): Promise<string> {
  document.documentElement.lang = localStorage.getItem(LANGUAGE_KEY) === '"pl"' ? "pl" : "en";
  const names = Object.fromEntries(users.map(({ _id, name }) => [String(_id), String(name)]));
  const remembered = sessionStorage.getItem(USER_KEY);
  if (remembered && remembered in names) return remembered;

  const typed = host.generation >= 14;
  const input = typed ? el("input", { type: "text", name: "username" }) : select({ name: "userid" }, names);
  const problem = el("p", { role: "alert", class: "problem" });
  const choices = el("div", { class: "choices" });
  const form = el(
    "form",
    { class: "standard-form" },
    el("h1", {}, say("join.title")),
    el("p", { class: "hint" }, say("join.hint")),
    choices,
    field(say("join.user"), input),
    languagePicker(),
    problem,
    el("button", { name: "join" }, say("join.enter")),
  );
  const screen = document.body.appendChild(el("main", { id: "join", class: "own" }, banner(), form));
  const chosen = await new Promise<string>((enter) => {
    choices.append(...Object.entries(names).map(([id, name]) => button(name, () => enter(id))));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const id = typed ? Object.keys(names).find((key) => names[key] === input.value.trim()) : input.value;
      if (id) enter(id);
      else problem.textContent = say("join.unknown", { name: input.value });
    });
  });
  sessionStorage.setItem(USER_KEY, chosen);
  screen.remove();
  return chosen;
}
