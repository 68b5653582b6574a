import { expandObject, getProperty, type Plain } from "../../data/objects.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { escapeHTML } from "../core/html.ts";
import { coreText, i18n } from "../core/i18n.ts";
import { notifyText } from "../core/notifications.ts";
import type { Document } from "../documents/document.ts";
import { currentUser } from "../documents/world-collections.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Plain = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: {
      editImage(this: DocumentSheetV2, _event: MouseEvent, image: HTMLElement) {
        return this.#editImage(image);
      },
    },
    form: {
      handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Plain) {
        return this.#save(event, form, data, options);
      },
    },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, _source } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${String(_source.type)}`)}: ${String(_source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser(), this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    return (
      !this.document.pack && this.document.testUserPermission(currentUser(), this.options.editPermission as number)
    );
  }

  protected override _initializeApplicationOptions(given: Plain): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = options.document as Document;
    return { ...options, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  protected override _canRender(_options: RenderOptions): unknown {
    if (!this.isVisible) throw new Error(coreText(`You lack permission to view this ${this.document.documentName}.`));
    return true;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Plain> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(options: Plain): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Reaches every form control, buttons included, and no link. */
  protected _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (this.window.content?.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Plain {
    return expandObject(formData.object);
  }

  /** Throws if any one field is invalid, so that nothing is saved. */
  protected _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, extra: Plain = {}): Plain {
    const submitData = expandObject({ ...this._processFormData(event, form, data), ...extra });
    this.document.updateSource(submitData, { dryRun: true });
    return submitData;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    data: Plain,
    options?: Plain,
  ): Promise<void> {
    await this.document.update(data, options);
  }

  async #save(event: Event, form: HTMLFormElement, data: FormDataExtended, given: Plain = {}): Promise<void> {
    if (!this.isEditable) return;
    const { updateData, ...options } = given;
    await this._processSubmitData(
      event,
      form,
      this._prepareSubmitData(event, form, data, updateData as Plain),
      options,
    );
  }

  /** Asks for a path, in place of Foundry's file picker. */
  async #editImage(image: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    if (!currentUser().can("FILES_BROWSE")) {
      notifyText("warn", coreText("You lack permission to browse files."));
      return;
    }
    const path = image.dataset.edit ?? "img";
    const current = escapeHTML((getProperty(this.document._source, path) as string | null) ?? "");
    const answer = (await DialogV2.input({
      window: { title: coreText("Choose an image") },
      content: `<label>${coreText("Path")} <input type="text" name="path" value="${current}" autofocus></label>`,
    })) as { path: string } | null;
    if (answer) await this.document.update({ [path]: answer.path });
  }
}
