import type { Audience, Viewer } from "./audience.ts";
import type { Choice } from "./choice.ts";
import type { Dice } from "./dice.ts";
import { Draft } from "./draft.ts";
import { deriveId } from "./ids.ts";
import type { Json } from "./json.ts";
import type { Note } from "./parts.ts";
import { rangeIn, type Rulebook } from "./rulebook.ts";
import { Refusal, say, type Text } from "./text.ts";
import type { Campaign, Doc, Ref, World } from "./world.ts";

/** An action so far, without the steps that were undone. */
export interface Story<Fact = Json> {
  readonly facts: readonly { step: string; fact: Fact }[];
  /** The step that answered or skipped a choice, if any has. */
  settledBy(choice: string): string | undefined;
}

export interface PlaySetup {
  step: string;
  asker: Viewer;
  /** Whether the asker owns that actor. Without this, only a GM does. */
  owns?: (uuid: string) => boolean;
  home: Ref;
  /** Who may see the action, if not everyone. */
  audience?: Audience;
  story: Story;
  world: World;
  campaign: Campaign;
  /** The last action of that kind which the home began. */
  recall: (procedure: string) => Story | undefined;
  dice: Dice;
  rulebook: Rulebook;
}

/** Everything that a rule is handed for one step, and everything that it leaves behind. */
export class Play {
  readonly asker: Viewer;
  readonly owns: (uuid: string) => boolean;
  readonly home: Ref;
  readonly audience: Audience | undefined;
  readonly story: Story;
  readonly draft: Draft;
  readonly campaign: Campaign;
  readonly recall: PlaySetup["recall"];
  readonly dice: Dice;
  readonly rulebook: Rulebook;
  readonly facts: Json[] = [];
  readonly notes: Note[] = [];
  readonly asks: Choice[] = [];
  /** Grave consequences, which whoever asked must confirm before the step runs. */
  readonly warnings: Text[] = [];
  readonly #step: string;
  readonly #missed = new Set<string>();
  readonly #postponed: (() => void | Promise<void>)[] = [];
  #idsMade = 0;

  constructor({ step, asker, owns, home, audience, story, world, campaign, recall, dice, rulebook }: PlaySetup) {
    this.#step = step;
    this.asker = asker;
    this.owns = owns ?? (() => asker.isGM);
    this.campaign = campaign;
    this.recall = recall;
    this.home = home;
    this.audience = audience;
    this.story = story;
    this.draft = new Draft(world, rangeIn(rulebook));
    this.dice = dice;
    this.rulebook = rulebook;
  }

  /** The same id however often this step is worked out. */
  newId(): string {
    return deriveId(this.#step, this.#idsMade++);
  }

  /** An actor that the step cannot do without. */
  require(uuid: string): Doc {
    const doc = this.draft.read(uuid);
    if (!doc) throw new Refusal("PRIMROSE.Refused.NoSuchActor");
    return doc;
  }

  requireAll(uuids: readonly string[]): Doc[] {
    return uuids.map((uuid) => this.require(uuid));
  }

  /** Those whom the step is about, of whom there must be at least one. */
  requireSome(uuids: readonly string[]): Doc[] {
    if (!uuids.length) throw new Refusal("PRIMROSE.Refused.Nobody");
    return this.requireAll(uuids);
  }

  /** An actor that the step can do without: if she was deleted, she is skipped and named. */
  find(who: Ref): Doc | undefined {
    const doc = this.draft.read(who.uuid);
    if (doc || this.#missed.has(who.uuid)) return doc;
    this.#missed.add(who.uuid);
    this.note(say("PRIMROSE.Note.Gone", { name: who.name }));
    return undefined;
  }

  note(text: Text, about?: Ref, audience?: Audience): void {
    this.notes.push({ text, about: about?.uuid, audience });
  }

  /** For a rule that cannot wait for dice where it stands. The task runs within the same step, once the rule is done. */
  afterwards(task: () => void | Promise<void>): void {
    this.#postponed.push(task);
  }

  async runPostponed(): Promise<void> {
    for (let task = this.#postponed.shift(); task; task = this.#postponed.shift()) await task();
  }

  ask(choice: Omit<Choice, "id">): void {
    this.asks.push({ ...choice, id: this.newId() });
  }
}
