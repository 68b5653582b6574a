import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { cleanHTML, escapeHTML } from "./html.ts";
import { i18n } from "./i18n.ts";
import { guard, refuseOptions } from "./strictness.ts";

export type Level = "info" | "warn" | "error";

interface NotifyOptions {
  permanent?: boolean;
  localize?: boolean;
  /** Taken and ignored: an error always reaches the console, so that it fails a test. */
  console?: boolean;
}

const LIFETIME_MS = 6000;
const CLASS_NAMES: Record<Level, string> = { info: "info", warn: "warning", error: "error" };

export const notificationList = Object.assign(document.createElement("div"), { id: "notifications" });

function notify(level: Level, message: string | Error, options: NotifyOptions = {}): void {
  refuseOptions("ui.notifications", options, ["format", "progress"]);
  const text = message instanceof Error ? message.message : message;
  const markup = cleanHTML(options.localize ? i18n.localize(text) : text, "a notification");

  const note = document.createElement("div");
  note.className = `notification ${CLASS_NAMES[level]}`;
  note.role = level === "info" ? "status" : "alert";
  const dismiss = (): void => note.remove();
  render(
    html`<p>${unsafeHTML(markup)}</p>
      <button type="button" class="icon fa-solid fa-xmark" aria-label="Dismiss" @click=${dismiss}></button>`,
    note,
  );
  notificationList.append(note);
  if (!options.permanent) setTimeout(dismiss, LIFETIME_MS);
  if (level === "error") console.error(`Error notification: ${note.textContent.trim()}`);
}

/** For the preview's own messages, which are text and not HTML. */
export function notifyText(level: Level, text: string): void {
  notify(level, escapeHTML(text));
}

export const notifications = guard("ui.notifications", {
  info: (message: string, options?: NotifyOptions) => notify("info", message, options),
  warn: (message: string, options?: NotifyOptions) => notify("warn", message, options),
  error: (message: string | Error, options?: NotifyOptions) => notify("error", message, options),
});
