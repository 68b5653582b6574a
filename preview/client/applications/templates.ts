import Handlebars from "handlebars";
import { connection } from "../core/session.ts";
import { fail } from "../core/strictness.ts";

type Template = Handlebars.TemplateDelegate;

const templates = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  if (!path.startsWith("systems/")) fail(`The template path "${path}" must start with "systems/"`);
  const script = await connection.request({ kind: "template", path });
  if (typeof script !== "string") fail(`The template ${path} does not exist`);
  // A tab loads every game's partials, and draws few of them.
  let template: Template | undefined;
  return (context, options) => {
    template ??= Handlebars.template(globalThis.eval(`(${script})`) as TemplateSpecification);
    return template(context, options);
  };
}

/** Also registers the template as a partial, under `name`. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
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
