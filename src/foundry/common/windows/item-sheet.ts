import { partialsLoaded } from "../templates.ts";
import { inBackground } from "../words.ts";
import { activateLinksByKey, isElement } from "./controls.ts";
import { morphParts } from "./morph.ts";
import { changedField, hasUnsavedText } from "./sheet-saving.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;
type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = Parameters<Base["_prepareContext"]>[0];

/** A link in rich text, such as the one to the rulebook. It has no `href`, so the keyboard needs help to reach it. */
const CONTENT_LINK = ".primrose-prose a[data-uuid]:not([href])";

export class PrimroseItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    window: { resizable: true, contentClasses: ["primrose-frame"] },
    position: { width: 460 },
    form: { submitOnChange: true },
  };

  /** What the template reads, beyond the item itself. */
  protected primroseContext(): Promise<object> {
    return Promise.resolve({});
  }

  /** Saves whatever she is still typing. */
  protected async primroseSaveText(): Promise<void> {
    if (this.isEditable && hasUnsavedText(this.element)) await this.submit();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    await partialsLoaded();
    const { name, img, system } = this.document;
    return { ...(await super._prepareContext(options)), ...{ name, img, system }, ...(await this.primroseContext()) };
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    super._replaceHTML(morphParts(drawn, content, this.parts), content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    activateLinksByKey(this.element);
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && isElement(target) && target.matches(CONTENT_LINK)) target.click();
    });
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    for (const link of this.element.querySelectorAll(CONTENT_LINK)) Object.assign(link, { tabIndex: 0, role: "link" });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    const changed = changedField(event, data.object);
    // A value that is refused or unchanged causes no update, and so no redraw to put the stored one back.
    if (changed && foundry.utils.isEmpty(changed)) inBackground(this.render());
    return changed ?? super._processFormData(event, form, data);
  }

  protected override async _preClose(options: RenderOptions): Promise<void> {
    await super._preClose(options);
    await this.primroseSaveText();
  }
}
