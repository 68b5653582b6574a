/** The chat column. It keeps the light theme in the dark one, as Foundry's log does. */
import { html, nothing, type TemplateResult } from "lit-html";
import { escapeHTML } from "../core/html.ts";
import { notifyText } from "../core/notifications.ts";
import { chooseVisibility, chosenVisibility, VISIBILITIES, type Visibility } from "../core/roll-modes.ts";
import { isSum, Roll } from "../core/roll.ts";
import { applyVisibility, CHAT_MESSAGE_STYLES, ChatMessage } from "../documents/chat-message.ts";
import { currentUser, messages } from "../documents/world-collections.ts";
import { chatScroller } from "./chat-log.ts";
import { confirm, iconButton, valueOf } from "./controls.ts";

const MODE_LABELS: Record<Visibility, string> = {
  public: "Public roll",
  gm: "Private GM roll",
  blind: "Blind GM roll",
  self: "Self roll",
};

export function chat(): TemplateResult {
  const option = (visibility: Visibility): TemplateResult =>
    html`<option value=${visibility} .selected=${visibility === chosenVisibility()}>
      ${MODE_LABELS[visibility]}
    </option>`;
  return html`<aside id="chat" class="themed theme-light" aria-label="Chat">
    ${chatScroller}
    <form class="chat-form" @submit=${send}>
      <select aria-label="Roll mode" @change=${(event: Event) => chooseVisibility(valueOf(event) as Visibility)}>
        ${VISIBILITIES.map(option)}
      </select>
      ${currentUser().isGM ? iconButton("trash", "Clear chat log", clear) : nothing}
      <input type="text" name="message" aria-label="Chat message" placeholder="Talk, or /r 2d6" autocomplete="off" />
    </form>
  </aside>`;
}

async function send(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const input = (event.target as HTMLFormElement).elements.namedItem("message") as HTMLInputElement;
  const text = input.value.trim();
  const formula = /^\/r(?:oll)?\s+(.*)/.exec(text)?.[1];
  if (text.startsWith("/") && !isSum(formula ?? "")) {
    notifyText("warn", "The preview's only command is /r with a sum, such as /r 2d6 + 1.");
    return;
  }
  input.value = "";
  if (formula) {
    const data = { speaker: ChatMessage.getSpeaker(), rolls: [await new Roll(formula).evaluate()] };
    await ChatMessage.create(applyVisibility(data, chosenVisibility()));
  } else if (text) {
    await ChatMessage.create({ content: escapeHTML(text), style: CHAT_MESSAGE_STYLES.OOC });
  }
}

async function clear(): Promise<void> {
  if (await confirm("Clear chat log", "Delete every message, for everyone?")) {
    await ChatMessage.deleteDocuments([...messages.keys()]);
  }
}
