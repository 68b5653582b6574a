/** Mistakes in an application that Foundry lets pass, and that then misbehave. */
import { report } from "../core/strictness.ts";
import type { ApplicationV2 } from "./application.ts";

const RESERVED_MEMBERS = [
  ...["element", "form", "id", "title", "window", "state", "rendered", "minimized", "hasFrame", "classList"],
  ...["parts", "render", "close", "submit", "parent", "children", "renderChild"],
];
const RESERVED_ON_SHEETS = ["document", "isEditable", "isVisible", "actor", "token", "item"];

export function checkMembers(app: ApplicationV2): void {
  const reserved = "document" in app.options ? [...RESERVED_MEMBERS, ...RESERVED_ON_SHEETS] : RESERVED_MEMBERS;
  for (const name of reserved.filter((member) => Object.hasOwn(app, member))) {
    report(`${app.constructor.name} has a field "${name}", which hides a member of Foundry's own`);
  }
}

export function checkMarkup(app: ApplicationV2, content: HTMLElement, handles: (action: string) => boolean): void {
  const { name } = app.constructor;
  if (app.form && app.form.querySelector("form")) report(`${name} has a <form> inside its form`);
  for (const button of content.querySelectorAll("button:not([type])")) {
    report(`${name} has a button with no type, which would submit a form: ${button.outerHTML}`);
  }
  for (const { dataset } of content.querySelectorAll<HTMLElement>("[data-action]")) {
    if (!handles(dataset.action ?? "")) report(`${name} has no handler for data-action="${dataset.action ?? ""}"`);
  }
}
