import * as v from "valibot";
import { parseSlot } from "../../../ledger/archive.ts";
import { isNewerWorld } from "../format.ts";
import { Entries } from "../windows/prompt.ts";
import { inBackground } from "../words.ts";

/** Every write to a User reaches the whole table, so a draft is saved only once she pauses. */
const PAUSE_MS = 1500;

const storedSchema = v.object({
  fields: v.record(v.string(), v.array(v.string())),
  /** The UUID of the character that it was sent to make. */
  sentTo: v.optional(v.string()),
});

/** What she has entered in one game's builder. It is kept on her User, so it outlasts the window and the tab. */
export class BuilderDraft {
  readonly #subject: string;
  #stored: v.InferOutput<typeof storedSchema>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(subject: string) {
    const found = parseSlot(game.user.flags.primrose?.drafts?.[subject]);
    this.#subject = subject;
    this.#stored = v.is(storedSchema, found) ? found : { fields: {} };
  }

  get entries(): Entries {
    const data = new FormData();
    for (const [name, values] of Object.entries(this.#stored.fields)) {
      for (const value of values) data.append(name, value);
    }
    return new Entries(data);
  }

  get sentTo(): string | undefined {
    return this.#stored.sentTo;
  }

  /** As she typed it, where `entries` trims. */
  values(name: string): string[] {
    return this.#stored.fields[name] ?? [];
  }

  set(name: string, values: string[]): void {
    this.#stored.fields[name] = values;
    this.#saveSoon();
  }

  /** The draft stays, so that nothing is lost if the step is refused or undone. */
  markSent(uuid: string): void {
    this.#stored.sentTo = uuid;
    this.#saveSoon();
    this.flush();
  }

  markUnsent(): void {
    delete this.#stored.sentTo;
  }

  clear(): void {
    this.#stored = { fields: {} };
    this.#saveSoon();
  }

  /** Saves at once whatever is waiting to be saved. */
  flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const draft = JSON.stringify(this.#stored);
    if (isNewerWorld() || draft === game.user.flags.primrose?.drafts?.[this.#subject]) return;
    inBackground(game.user.update({ flags: { primrose: { drafts: { [this.#subject]: draft } } } }, { render: false }));
  }

  #saveSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.flush();
    }, PAUSE_MS);
  }
}
