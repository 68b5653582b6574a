import DOMPurify from "dompurify";
import Handlebars from "handlebars";
import { report } from "./strictness.ts";

export function escapeHTML(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Foundry strips scripts, handlers, styles and inline SVG in silence. The preview also says what went, and where. */
export function cleanHTML(html: string, where: string): string {
  const clean = DOMPurify.sanitize(`<div>${html}</div>`, {
    USE_PROFILES: { html: true },
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["autofocus", "toggled", "target"],
    FORBID_TAGS: ["style", "form"],
    SANITIZE_DOM: false,
    RETURN_DOM_FRAGMENT: true,
  });
  const stripped = DOMPurify.removed
    .map((removed) => ("element" in removed ? removed.element.nodeName : (removed.attribute?.name ?? "")))
    .filter((name) => name !== "BODY" && name !== "#comment");
  if (stripped.length > 0) report(`Foundry would strip ${stripped.join(", ").toLowerCase()} from ${where}`);
  return clean?.firstElementChild?.innerHTML ?? "";
}

export function parseHTML(html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder;
}
