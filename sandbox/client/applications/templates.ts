import Handlebars from "handlebars";
import { connection } from "../data/connection";
import { helpers } from "./helpers";

type Template = (context: unknown, options?: object) => string;

Handlebars.registerHelper(helpers);
Object.assign(globalThis, { Handlebars });

/** Compiles a template once and keeps it as a partial, under its path or the given name. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  const known = Handlebars.partials[name];
  if (typeof known === "function") return known;
  if (!/\.(hbs|handlebars|html)$/.test(path)) throw new Error(`The template "${path}" is no .hbs or .html file.`);
  // As with a write, a request that is on its way when the connection breaks is never answered.
  const text = await new Promise<string | null>((answer) => connection.socket.emit("template", path, answer));
  if (text === null) throw new Error(`The template "${path}" does not exist.`);
  const template = Handlebars.compile(text);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
