import { MAX_LINE } from "../../../rules/common/input.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { actorAt } from "../ledger/actors.ts";
import { listenToDraw } from "../ledger/news.ts";
import { docOf } from "../ledger/store.ts";
import { waitingLine, withdraw } from "../ledger/waiting.ts";
import { confirmed } from "../windows/confirm.ts";
import { dataOf, pressed } from "../windows/controls.ts";
import { openSheet } from "../windows/open-sheet.ts";
import { PrimroseWindow, type RenderContext, type RenderOptions } from "../windows/window.ts";
import { inBackground } from "../words.ts";
import type { Blueprint } from "./blueprint.ts";
import { destinations, dispatch, dispatchRoll, waitingStep, type Destination } from "./destination.ts";
import { BuilderDraft } from "./draft.ts";
import { focusAfter, followTyping } from "./typing.ts";

interface Progress {
  offered: Destination[];
  destination: Destination | undefined;
  name: string;
  page: object;
  input: object;
  rollInput?: object;
  missing: Text[];
}

const windows = new Map<string, BuilderWindow>();

/** The frame of every game's builder: the name, where she will go, the game's own page, and what is left to do. */
class BuilderWindow extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    window: { resizable: true },
    position: { width: 860, height: 690 },
    actions: {
      finish: pressed((_control, app: BuilderWindow) => app.#finish()),
      roll: pressed((control, app: BuilderWindow) => app.#roll(dataOf(control, "name"))),
      follow(this: BuilderWindow, _event: PointerEvent, control: HTMLElement): void {
        const open = this.#blueprint.links?.[dataOf(control, "name")];
        if (open) inBackground(open());
      },
      startAgain: pressed((_control, app: BuilderWindow) => app.#startAgain()),
      withdraw(_event: PointerEvent, control: HTMLElement): void {
        withdraw(control);
      },
    },
  };

  readonly #blueprint: Blueprint;
  readonly #draft: BuilderDraft;
  readonly #opened: Actor.Implementation | undefined;
  readonly #listeners = new AbortController();

  constructor(blueprint: Blueprint, opened: Actor.Implementation | undefined) {
    super({ window: { title: blueprint.title } });
    this.#blueprint = blueprint;
    this.#opened = opened;
    this.#draft = new BuilderDraft(blueprint.subject);
    if (this.#built()) this.#draft.clear();
    else if (!waitingStep(this.#blueprint)) this.#draft.markUnsent();
    if (!opened || this.#draft.entries.text("into") === opened.uuid) return;
    // A name that was typed for someone else must not rename her.
    this.#draft.set("into", [opened.uuid]);
    this.#draft.set("name", []);
  }

  /** The character that this draft made, once she is there. */
  #built(): Actor.Implementation | undefined {
    const actor = actorAt(this.#draft.sentTo ?? "");
    return actor && this.#blueprint.isBuilt(docOf(actor)) ? actor : undefined;
  }

  #progress(): Progress {
    const { entries } = this.#draft;
    const opened = this.#opened && actorAt(this.#opened.uuid);
    const offered = destinations(this.#blueprint, opened);
    const destination = offered.find(({ id }) => id === entries.text("into")) ?? offered[0];
    const name = this.#draft.values("name")[0] ?? destination?.actor?.name ?? "";
    const { missing, ...sketch } = this.#blueprint.sketch(entries, destination?.actor && docOf(destination.actor));
    const unnamed = name.trim() ? [] : [say("PRIMROSE.Builder.Missing.Name")];
    const homeless = destination ? [] : [say("PRIMROSE.Builder.Missing.GM")];
    return { ...sketch, offered, destination, name, missing: [...unnamed, ...missing, ...homeless] };
  }

  async #finish(): Promise<void> {
    const { destination, name, input, missing } = this.#progress();
    if (!destination || missing.length || waitingStep(this.#blueprint)) return;
    await dispatch(this.#blueprint, destination, { name: name.trim(), input }, (uuid) => {
      this.#draft.markSent(uuid);
    });
    await this.#refresh();
  }

  async #roll(name: string): Promise<void> {
    const { destination, rollInput = {} } = this.#progress();
    const procedure = this.#blueprint.rolls?.[name];
    if (!destination || !procedure || waitingStep(this.#blueprint)) return;
    const { status } = await dispatchRoll(procedure, destination, rollInput);
    await this.#refresh();
    if (status === "done" && this.rendered) focusAfter(this.element, name);
  }

  async #startAgain(): Promise<void> {
    const kept = this.#blueprint.rolls ? [say("PRIMROSE.Builder.RollsStay")] : [];
    if (!(await confirmed([say("PRIMROSE.Builder.StartAgainWarning"), ...kept]))) return;
    const into = this.#draft.values("into");
    this.#draft.clear();
    this.#draft.set("into", into);
    await this.render();
  }

  /** Her step may land at once or when a GM arrives, and either way the sheet takes the builder's place. */
  async #refresh(): Promise<void> {
    if (this.#listeners.signal.aborted) return;
    const built = this.#built();
    if (!built) await this.render();
    // She looks built before the last of her step is written.
    if (!built || waitingStep(this.#blueprint)) return;
    this.#listeners.abort();
    await this.close();
    await openSheet(built);
  }

  protected override _configureRenderParts(): Record<string, { template: string }> {
    return {
      head: { template: "systems/primrose/templates/common/builder-head.hbs" },
      page: { template: this.#blueprint.template },
      foot: { template: "systems/primrose/templates/common/builder-foot.hbs" },
    };
  }

  protected override primroseContext(): object {
    const { offered, destination, name, page, missing } = this.#progress();
    const { subject, motto, rolls } = this.#blueprint;
    const waiting = waitingStep(this.#blueprint);
    return {
      ...{ subject, motto, name, page, missing, maxLength: MAX_LINE },
      destinations: offered.map(({ id, label }) => ({ id, label, isChosen: id === destination?.id })),
      waiting: waiting && waitingLine(waiting),
      hasRolls: !!rolls,
      mayRoll: !!destination && !waiting,
      isLocked: missing.length > 0 || !!waiting,
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { signal } = this.#listeners;
    followTyping(this.element, this.#draft, () => this.render());
    globalThis.addEventListener("beforeunload", this.#draft.flush.bind(this.#draft), { signal });
    const stopListening = listenToDraw(({ everything }) => {
      const reloading = everything ? this.#blueprint.reload?.() : undefined;
      inBackground(Promise.resolve(reloading).then(() => this.#refresh()));
    });
    signal.addEventListener("abort", stopListening);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#listeners.abort();
    this.#draft.flush();
    windows.delete(this.#blueprint.subject);
  }
}

/** Opens a game's builder, for that actor if one is given. A user has one draft, and so one window, for each game. */
export async function showBuilder(blueprint: Blueprint, actor?: Actor.Implementation): Promise<void> {
  const open = windows.get(blueprint.subject);
  if (open && !actor) {
    await open.render({ force: true });
    return;
  }
  await open?.close();
  const builder = new BuilderWindow(blueprint, actor);
  windows.set(blueprint.subject, builder);
  await builder.render({ force: true });
}
