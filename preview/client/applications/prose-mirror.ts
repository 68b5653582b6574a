import { coreText } from "../core/i18n.ts";

/**
 * Stands in for Foundry's rich text element. Only a save fires `change`, so text is lost if the element is removed
 * before then. With `toggled` it shows its inner HTML until it is opened.
 */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;

  readonly #content = Object.assign(document.createElement("div"), { className: "editor-content" });
  readonly #editButton = iconButton("toggle fa-pen-to-square", "Edit", () => (this.open = true));
  readonly #saveButton = iconButton("save fa-floppy-disk", "Save", () => this.#save());
  #value: string | undefined;
  #enriched: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** Includes what is being typed, so that submitting a form takes in its open editors. */
  get value(): string {
    if (!this.classList.contains("active")) return this.#savedValue;
    const typed = this.#content.innerHTML;
    // The real editor keeps all text inside blocks.
    return this.#content.firstChild instanceof Text ? `<p>${typed}</p>` : typed;
  }

  set value(html: string) {
    this.#value = this.#enriched = html;
    if (this.isConnected) this.#draw();
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    if (open === this.open || !this.hasAttribute("toggled")) return;
    this.toggleAttribute("open", open);
    if (!this.isConnected) return;
    this.#draw();
    (open ? this.#content : this.#editButton).focus();
    this.dispatchEvent(new Event(open ? "open" : "close"));
  }

  connectedCallback(): void {
    if (this.contains(this.#content)) return;
    this.#enriched ??= this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.replaceChildren(this.#content, this.#editButton, this.#saveButton);
    this.#draw();
  }

  formDisabledCallback(): void {
    if (this.contains(this.#content)) this.#draw();
  }

  get #savedValue(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  #draw(): void {
    const isEditing = this.open && !this.disabled;
    this.classList.toggle("active", isEditing);
    this.classList.toggle("inactive", !isEditing);
    this.#content.innerHTML = this.open ? this.#savedValue : (this.#enriched ?? "");
    this.#content.contentEditable = String(isEditing);
    this.#content.role = isEditing ? "textbox" : null;
    this.#content.ariaLabel = isEditing ? (this.ariaLabel ?? coreText("Text")) : null;
    this.#editButton.hidden = this.open || this.disabled;
    this.#saveButton.hidden = !isEditing;
  }

  #save(): void {
    const hasChanged = this.value !== this.#savedValue;
    if (hasChanged) this.#value = this.#enriched = this.value;
    this.open = false;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (hasChanged) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}

function iconButton(classes: string, text: string, onClick: () => void): HTMLButtonElement {
  const properties = { type: "button", className: `icon fa-solid ${classes}`, ariaLabel: coreText(text) };
  const button = Object.assign(document.createElement("button"), properties);
  button.addEventListener("click", onClick);
  return button;
}
