import { CALL_LINK, linkInWords, readCallLink } from "../../../rules/common/call-links.ts";
import { say } from "../../../rules/common/text.ts";
import { elementBase } from "../compat.ts";
import { inBackground, inWords } from "../words.ts";

const TAG = "primrose-call";

/** Enriched text travels as markup, so the link is an element that wires itself wherever it is put. */
class CallElement extends elementBase() {
  #isBusy = false;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      this.#press(event);
    });
    this.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.#press(event);
    });
  }

  #press(event: UIEvent): void {
    event.preventDefault();
    event.stopPropagation();
    // The second half of a double click may come after the first has finished.
    if (!this.#isBusy && event.detail < 2) inBackground(this.#follow());
  }

  async #follow(): Promise<void> {
    const link = readCallLink(this.dataset.command ?? "");
    if ("problem" in link) return;
    this.#isBusy = true;
    try {
      await (await import("./following.ts")).followLink(link, this.dataset.reason ?? "");
    } finally {
      this.#isBusy = false;
    }
  }
}

function drawLink([written, command = "", label]: RegExpMatchArray): HTMLElement {
  const link = readCallLink(command);
  if ("problem" in link) {
    const broken = document.createElement("span");
    broken.className = "primrose-call primrose-call--broken";
    broken.textContent = inWords(say("PRIMROSE.Link.Broken", { written: written.replace(/[[\]]/g, ""), ...link }));
    return broken;
  }
  const element = document.createElement(TAG);
  element.className = "primrose-call";
  element.textContent = label ?? inWords(linkInWords(link));
  element.tabIndex = 0;
  element.setAttribute("role", "button");
  Object.assign(element.dataset, { command, ...(label && { reason: label, tooltipText: inWords(linkInWords(link)) }) });
  return element;
}

export function registerCallLinks(): void {
  customElements.define(TAG, CallElement);
  CONFIG.TextEditor.enrichers.push({ pattern: CALL_LINK, enricher: (match) => Promise.resolve(drawLink(match)) });
}
