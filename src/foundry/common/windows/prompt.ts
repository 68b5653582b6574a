import type { Outcome } from "../../../ledger/sender.ts";
import { inBackground } from "../words.ts";
import { isElement } from "./controls.ts";
import { PrimroseWindow, type RenderContext, type RenderOptions } from "./window.ts";

/** What she has entered. A submit button's own name and value are among them. */
export class Entries {
  readonly #data: FormData;

  constructor(data: FormData) {
    this.#data = data;
  }

  all(name: string): string[] {
    return this.#data.getAll(name).flatMap((value) => (typeof value === "string" ? [value.trim()] : []));
  }

  text(name: string): string {
    return this.all(name)[0] ?? "";
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  has(name: string): boolean {
    return this.#data.has(name);
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => choice === this.text(name));
  }
}

export interface Question<Result> {
  title: string;
  template: string;
  width?: number;
  /** Called again whenever she changes something, so the form can follow her. `entries` is absent the first time. */
  context(entries: Entries | undefined): object;
  /** Hears each change, for a form that keeps a draft. */
  onInput?(entries: Entries): void;
  /** Returning nothing keeps the window open, with all that she typed. */
  submit(entries: Entries): Result | undefined | Promise<Result | undefined>;
}

class Prompt extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["primrose-prompt"],
    form: { handler: Prompt.#onSubmit, closeOnSubmit: false },
  };

  readonly #question: Question<unknown>;
  readonly #onEnd: () => void;
  #entries: Entries | undefined;
  #isSubmitting = false;

  constructor(question: Question<unknown>, onEnd: () => void) {
    super({ window: { title: question.title }, position: { width: question.width ?? 380 } });
    this.#question = question;
    this.#onEnd = onEnd;
  }

  static async #onSubmit(this: Prompt, event: Event, form: HTMLFormElement): Promise<void> {
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    try {
      const submitter = "submitter" in event && isElement(event.submitter) ? event.submitter : null;
      const result = await this.#question.submit(new Entries(new FormData(form, submitter)));
      if (result !== undefined) await this.close();
    } finally {
      this.#isSubmitting = false;
    }
  }

  protected override _configureRenderParts(): Record<string, { template: string }> {
    return { body: { template: this.#question.template } };
  }

  protected override primroseContext(): object {
    return this.#question.context(this.#entries);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#entries = new Entries(new FormData(this.form ?? undefined));
      this.#question.onInput?.(this.#entries);
      inBackground(this.render());
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#onEnd();
  }
}

/** Opens a small form. Resolves to what `submit` gave, or to nothing if she closes it. */
export function prompt<Result>(question: Question<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    let result: Result | undefined;
    const submit = async (entries: Entries): Promise<Result | undefined> => (result = await question.submit(entries));
    const onEnd = (): void => {
      resolve(result);
    };
    new Prompt({ ...question, submit }, onEnd).render({ force: true }).catch(reject);
  });
}

/** For a form that sends a step: it closes if the step was taken or is waiting, and stays open if it was refused. */
export async function accepted(sending: Promise<Outcome>): Promise<true | undefined> {
  const { status } = await sending;
  return status === "done" || status === "waiting" || undefined;
}
