/** The list of messages. Each is drawn by its document, and replaced whole when it changes. */
import { html, nothing, render } from "lit-html";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { WriteOptions } from "../documents/outgoing.ts";
import { currentUser, messages } from "../documents/world-collections.ts";
import { iconButton } from "./controls.ts";

const NEAR_BOTTOM = 40;
/** As in Foundry, a long log starts with its newest messages, and draws more as she scrolls back. */
const BATCH = 100;

const list = Object.assign(document.createElement("ol"), { className: "chat-log" });
export const chatScroller = Object.assign(document.createElement("div"), {
  className: "chat-scroll",
  role: "log",
  ariaLabel: "Chat messages",
  tabIndex: 0,
});

const drawn = new Map<ChatMessage, HTMLElement>();
/** Drawing is asynchronous, so messages take turns to keep their order. */
let queue = Promise.resolve();

export function startChatLog(): void {
  chatScroller.append(list);
  stickToBottom();
  const undrawn = messages.filter(({ visible }) => visible);
  for (const message of undrawn.splice(-BATCH)) redraw(message);
  chatScroller.addEventListener("scroll", () => {
    if (chatScroller.scrollTop === 0) for (const message of undrawn.splice(-BATCH).reverse()) redraw(message);
  });
  Hooks.on("createChatMessage", redraw);
  Hooks.on("deleteChatMessage", redraw);
  Hooks.on("updateChatMessage", (message: ChatMessage, _changed: object, options: WriteOptions) => {
    if (options.render !== false) redraw(message);
  });
}

/** A card may grow long after it was added, so this watches the list's size and not its messages. */
function stickToBottom(): void {
  let previousHeight = 0;
  new ResizeObserver(() => {
    const wasAtBottom = chatScroller.scrollTop + chatScroller.clientHeight >= previousHeight - NEAR_BOTTOM;
    previousHeight = chatScroller.scrollHeight;
    if (wasAtBottom) chatScroller.scrollTop = previousHeight;
  }).observe(list);
}

function redraw(message: ChatMessage): void {
  queue = queue.then(() => draw(message)).catch((error: unknown) => Hooks.onError(`drawing ${message.uuid}`, error));
}

async function draw(message: ChatMessage): Promise<void> {
  const previous = drawn.get(message);
  if (!messages.has(message.id ?? "") || !message.visible) {
    previous?.remove();
    drawn.delete(message);
    return;
  }
  const element = await message.renderHTML();
  element.querySelector(".message-metadata")?.append(tools(message));
  drawn.set(message, element);
  const later = messages.contents.slice(messages.contents.indexOf(message) + 1);
  if (previous) previous.replaceWith(element);
  else list.insertBefore(element, later.map((other) => drawn.get(other)).find(Boolean) ?? null);
}

/** What Foundry offers in a message's context menu. */
function tools(message: ChatMessage): HTMLElement {
  const { whisper, isContentVisible, isAuthor, isOwner } = message;
  const canReveal = whisper.length > 0 && isContentVisible && (isAuthor || currentUser().isGM);
  const reveal = (): Promise<unknown> => message.update({ whisper: [], blind: false });
  const holder = document.createElement("span");
  render(
    html`${canReveal ? iconButton("eye", "Reveal to everyone", reveal) : nothing}
    ${isOwner ? iconButton("trash", "Delete message", () => message.delete()) : nothing}`,
    holder,
  );
  return holder;
}
