import { partialsLoaded } from "../templates.ts";
import { inBackground } from "../words.ts";
import { activateLinksByKey } from "./controls.ts";
import { morphParts } from "./morph.ts";
import { changedField, hasUnsavedText } from "./sheet-saving.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.sheets.ItemSheetV2;
type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = Parameters<Base["_prepareContext"]>[0];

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
    if (this.isEditable && hasUnsavedText(this.element)) await this.submit();
  }
}
