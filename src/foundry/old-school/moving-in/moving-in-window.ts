import type { Surroundings } from "../../../rules/old-school/moving-in/arrival.ts";
import { MAX_FILES, refusal } from "../../../rules/old-school/moving-in/limits.ts";
import { readPaste } from "../../../rules/old-school/moving-in/read.ts";
import { readCatalogue } from "../../../rules/old-school/outfit/catalogue.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { dataOf, isElement, whileBusy } from "../../common/windows/controls.ts";
import { valueIn } from "../../common/windows/field-values.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { inBackground, inWords } from "../../common/words.ts";
import { batches, takeBack } from "./batches.ts";
import { bringIn } from "./bring-in.ts";
import { readChosen } from "./files.ts";
import { rowsContext } from "./list-context.ts";
import { WaitingList } from "./waiting-list.ts";

const ID = "primrose-moving-in";
const list = new WaitingList();

async function lookAround(): Promise<Surroundings> {
  return { catalogue: await readCatalogue(campaign), inWords };
}

class MovingInWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    window: { title: "PRIMROSE.MovingIn.Title", resizable: true },
    position: { width: 720, height: 680 },
    actions: {
      choose: MovingInWindow.#choose,
      tickAll: MovingInWindow.#tickAll,
      clear: MovingInWindow.#clear,
      bringIn: MovingInWindow.#bringIn,
      takeBack: MovingInWindow.#takeBack,
    },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/moving-in/window.hbs" } };

  #surroundings: Surroundings;
  #readings = 0;

  constructor(surroundings: Surroundings) {
    super({});
    this.#surroundings = surroundings;
  }

  static #choose(this: MovingInWindow): void {
    this.element.querySelector<HTMLInputElement>('input[type="file"]')?.click();
  }

  static #tickAll(this: MovingInWindow, _event: PointerEvent, control: HTMLElement): void {
    for (const { key } of list.rows) list.ticks.set(key, dataOf(control, "tick") === "all");
    this.primroseRefresh();
  }

  static #clear(this: MovingInWindow): void {
    list.clear();
    this.#showList();
  }

  static #bringIn(this: MovingInWindow, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      list.remove(await bringIn(list.rows.filter(({ isTicked }) => isTicked)));
      this.#showList();
    });
  }

  static #takeBack(this: MovingInWindow, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      await takeBack(dataOf(control, "batch"));
      this.primroseRefresh();
    });
  }

  /** A redraw never touches the box, so its text is put there by hand. */
  #showList(): void {
    const box = this.rendered ? this.element.querySelector("textarea") : null;
    if (box && box.value !== list.text) box.value = list.text;
    this.primroseRefresh();
  }

  async #load(files: File[]): Promise<void> {
    const isTooMany = files.length > MAX_FILES;
    list.complainOnlyOf(
      ...(isTooMany ? [refusal("tooManyFiles", { count: files.length, limit: MAX_FILES }).reason] : []),
    );
    this.#readings += 1;
    this.primroseRefresh();
    try {
      // She may have added a class since the window opened.
      this.#surroundings = await lookAround();
      for (const file of isTooMany ? [] : files) {
        if (list.hasRoom(file.name, 1)) list.addFile(file.name, await readChosen(file, this.#surroundings));
      }
    } finally {
      this.#readings -= 1;
      this.primroseRefresh();
    }
  }

  #onInput(field: HTMLElement): void {
    const picker = this.element.querySelector<HTMLInputElement>('input[type="file"]');
    const value = valueIn(field);
    if (field === picker) {
      inBackground(this.#load([...(picker.files ?? [])]));
      // She may mend a file, and pick it again.
      picker.value = "";
    } else if (field.matches("textarea")) list.setPaste(value, readPaste(value, this.#surroundings));
    else if (field.matches("select")) list.employers.set(dataOf(field, "row"), value);
    else list.ticks.set(dataOf(field, "row"), field.matches(":checked"));
    this.primroseRefresh();
  }

  protected override primroseContext(): object {
    const { rows, problems } = list;
    const ticked = rows.filter(({ isTicked }) => isTicked).length;
    return { rows: rowsContext(rows), problems, ticked, isReading: this.#readings > 0, batches: batches() };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    if (box) box.value = list.text;
    this.element.addEventListener("input", ({ target }) => {
      if (isElement(target)) this.#onInput(target);
    });
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      inBackground(this.#load(files));
    });
  }
}

export async function openMovingIn(): Promise<void> {
  const surroundings = await lookAround();
  await (foundry.applications.instances.get(ID) ?? new MovingInWindow(surroundings)).render({ force: true });
}
