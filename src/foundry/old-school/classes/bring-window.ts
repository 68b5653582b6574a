import { MAX_LINE } from "../../../rules/common/input.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { NamedWeapon } from "../../../rules/old-school/classes/brought-class.ts";
import { TableProblem } from "../../../rules/old-school/classes/reading/problems.ts";
import { refuseIfTooLarge } from "../../../rules/old-school/classes/reading/survey.ts";
import { WEAPON, weaponsOf } from "../../../rules/old-school/items.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { dataOf, pressed } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { Entries } from "../../common/windows/prompt.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { inBackground } from "../../common/words.ts";
import { questionFields, readingOf, type Reading } from "./bring-reading.ts";
import { baseClassChoices } from "./choices.ts";
import { classPage } from "./class-page.ts";
import { decode } from "./decode.ts";
import { intoClass, toGM, toWorld, type Destination } from "./destinations.ts";
import { file, offersOf } from "./offers.ts";

/** What she last pasted for each destination, so that closing the window loses nothing. */
const unsent = new Map<string, string>();

class BringWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    window: { resizable: true },
    position: { width: 700, height: 660 },
    form: { handler: BringWindow.#onSubmit, closeOnSubmit: false },
    actions: {
      withdraw: pressed((control) => file(game.user, dataOf(control, "offer"), null)),
    },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/classes/bring.hbs" } };

  readonly #destination: Destination;
  readonly #weapons: NamedWeapon[];
  #reading: Reading = {};
  #isSending = false;

  constructor(destination: Destination, weapons: NamedWeapon[]) {
    super({ id: destination.id, window: { title: destination.title } });
    this.#destination = destination;
    this.#weapons = weapons;
  }

  get #entries(): Entries {
    return new Entries(new FormData(this.form ?? undefined));
  }

  get #box(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  static async #onSubmit(this: BringWindow): Promise<void> {
    const [{ role, found }, entries] = [this.#reading, this.#entries];
    if (!role || !found || this.#isSending) return;
    this.#isSending = true;
    try {
      const offer = {
        name: entries.text("name"),
        remarks: found.remarks,
        role: { ...role, like: entries.text("like") },
      };
      if (!(await this.#destination.take(offer))) return;
      // A player keeps her text, to send again if the GM wants it changed.
      if (game.user.isGM) unsent.delete(this.id);
      await this.close();
    } finally {
      this.#isSending = false;
    }
  }

  #read(text = this.#box?.value ?? ""): void {
    if (this.#box && this.#box.value !== text) this.#box.value = text;
    unsent.set(this.id, text);
    this.#reading = readingOf(text, this.#entries, this.#weapons);
    this.primroseRefresh();
  }

  #refuse(problem: Text): void {
    this.#reading = { problem };
    this.primroseRefresh();
  }

  async #load(picker: HTMLInputElement): Promise<void> {
    const chosen = picker.files?.[0];
    if (!chosen) return;
    try {
      refuseIfTooLarge(chosen.size);
      const text = decode(new Uint8Array(await chosen.arrayBuffer()));
      if (text.includes("\0")) throw new TableProblem("notText");
      this.#read(text);
    } catch (error) {
      this.#refuse(
        error instanceof TableProblem ? error.reason : say("PRIMROSE.Bring.Unreadable", { name: chosen.name }),
      );
    } finally {
      // She may mend the file, and pick it again.
      picker.value = "";
    }
  }

  protected override primroseContext(): object {
    const { found, problem, role, notes } = this.#reading;
    const { submit, isWholeClass } = this.#destination;
    return {
      submit,
      isWholeClass,
      problem,
      notes,
      sent: offersOf(game.user).flatMap(({ id, name, verdict }) => (verdict ? [] : [{ id, name }])),
      questions: found && questionFields(found),
      name: found?.labels.name?.slice(0, MAX_LINE),
      like: role && { guess: role.like, choices: baseClassChoices(role.like) },
      remarks: found?.remarks.length,
      page: role && classPage(role),
    };
  }

  /** The box is hers: a redraw puts back what is in it, and never the other way round. */
  protected override _replaceHTML(...args: Parameters<LiveWindow["_replaceHTML"]>): void {
    const box = args[0].body?.querySelector("textarea");
    if (box) box.value = unsent.get(this.id) ?? "";
    super._replaceHTML(...args);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const picker = this.element.querySelector<HTMLInputElement>('input[type="file"]');
      if (picker && target === picker) inBackground(this.#load(picker));
      else this.#read();
    });
    this.#read(unsent.get(this.id) ?? "");
  }
}

async function open(destination: Destination): Promise<void> {
  const items = await campaign.catalogue([WEAPON]);
  const weapons = weaponsOf({ items }).map(({ name, system }) => ({ name, slug: system.slug }));
  const shown = foundry.applications.instances.get(destination.id);
  await (shown ?? new BringWindow(destination, weapons)).render({ force: true });
  shown?.bringToFront();
}

export function openBringWindow(): Promise<void> {
  return open(game.user.isGM ? toWorld() : toGM());
}

/** To replace the level table of a class that exists. */
export function openTableFor(item: Item.Implementation): Promise<void> {
  return open(intoClass(item));
}
