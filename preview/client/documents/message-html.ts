import { enrichHTML } from "../applications/text-editor.ts";
import { escapeHTML, parseHTML } from "../core/html.ts";
import { coreText } from "../core/i18n.ts";
import type { ChatMessage } from "./chat-message.ts";
import { users } from "./world-collections.ts";

/** The frame that Foundry puts around a message, as this viewer may see it. */
export async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const { isContentVisible, whisper, blind } = message;
  const sender = isContentVisible ? message.alias : (message.author?.name ?? "");
  const flavor = isContentVisible ? await enrichHTML(message.flavor) : coreText("Rolled some dice in private");
  const recipients = whisper.map((id) => users.get(id)?.name ?? "?").join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });

  const element = parseHTML(`
    <li class="chat-message message" data-message-id="${message.id ?? ""}">
      <header class="message-header">
        <span class="message-sender">${escapeHTML(sender)}</span>
        <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
        ${recipients && isContentVisible ? `<span class="whisper-to">To ${escapeHTML(recipients)}</span>` : ""}
        ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
      </header>
      <div class="message-content">${await contentOf(message)}</div>
    </li>`).firstElementChild as HTMLElement;
  element.classList.toggle("whisper", whisper.length > 0);
  element.classList.toggle("blind", blind);
  return element;
}

/** Foundry draws the dice itself only when the content has no elements of its own. */
async function contentOf({ content, rolls, isContentVisible }: ChatMessage): Promise<string> {
  if (!isContentVisible) return rolls.map(() => drawRoll("???", "?")).join("");
  if (rolls.length === 0 || parseHTML(content).childElementCount > 0) return enrichHTML(content);
  return rolls.map(({ formula, total }) => drawRoll(formula, String(total))).join("");
}

function drawRoll(formula: string, total: string): string {
  return `<div class="dice-roll"><span class="dice-formula">${formula}</span><b class="dice-total">${total}</b></div>`;
}
