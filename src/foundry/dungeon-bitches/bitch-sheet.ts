import { say } from "../../rules/common/text.ts";
import { liftAffliction } from "../../rules/dungeon-bitches/afflictions.ts";
import { conditionAt, STATS, thresholdsOf, trackOf, type Character } from "../../rules/dungeon-bitches/character.ts";
import { CLASS } from "../../rules/dungeon-bitches/class.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { returnAsNpc } from "../../rules/dungeon-bitches/npcs.ts";
import { SPELL } from "../../rules/dungeon-bitches/spell.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import { forOwners, type Deed } from "../common/windows/actor-sheet.ts";
import { confirmed } from "../common/windows/confirm.ts";
import { dataOf } from "../common/windows/controls.ts";
import { inBackground, warn } from "../common/words.ts";
import { bitchContext } from "./bitch-context.ts";
import { characterIn } from "./bitch-model.ts";
import { openAdvances } from "./growth/openers.ts";
import { MoveModel } from "./move-model.ts";
import { PersonSheet } from "./person-sheet.ts";
import { powersContext } from "./powers/context.ts";
import { powerDeeds } from "./powers/deeds.ts";
import { attemptRoll } from "./rolling.ts";
import { SpellModel } from "./spell-model.ts";

/** A deed that edits her by hand. */
function edit(
  change: (
    character: Character,
    control: HTMLElement,
    actor: Actor.Implementation,
  ) => Promise<Partial<Character>> | Partial<Character>,
): Deed {
  return async (actor, control) => {
    const character = characterIn(actor);
    if (character) await actor.update({ system: await change(character, control, actor) });
  };
}

/** A pip marks the track up to itself, and the last marked one clears itself. */
function clickedPip(control: HTMLElement, marked: number): number {
  const value = Number(dataOf(control, "value"));
  return value === marked ? value - 1 : value;
}

const deeds: Record<string, Deed> = {
  ...powerDeeds,
  roll(actor, control) {
    const stat = STATS.find((id) => id === dataOf(control, "stat"));
    return attemptRoll(
      stat ? { actor, stat } : { actor, move: dataOf(control, "item-id") },
      "options" in control.dataset,
    );
  },
  markHurt: edit(async ({ hurt }, control, actor) => {
    const value = clickedPip(control, hurt.value);
    const breaksHer = conditionAt(value, thresholdsOf(docOf(actor))) === "broken";
    const isSure = !breaksHer || (await confirmed([say("PRIMROSE.Warning.Breaks", { name: actor.name })]));
    return isSure ? { hurt: { value } } : {};
  }),
  markExperience: edit((character, control) => {
    const { marked } = trackOf(character);
    return { experience: character.experience - marked + clickedPip(control, marked) };
  }),
  removeEntry: edit(({ forward, modifiers, injuries, advances }, control) => {
    const without = <Entry extends { id: string }>(entries: Entry[]): Entry[] =>
      entries.filter(({ id }) => id !== dataOf(control, "entry"));
    return {
      forward: without(forward),
      modifiers: without(modifiers),
      injuries: without(injuries),
      advances: without(advances),
    };
  }),
  liftAffliction: (actor, control) => ledger().start(liftAffliction, actor.uuid, { id: dataOf(control, "entry") }),
  takeAdvance: (actor) => openAdvances(actor),
  addMove: async (actor) => (await import("./sheet-prompts.ts")).askMove(actor),
  addModifier: async (actor) => (await import("./sheet-prompts.ts")).askModifier(actor),
  addInjury: async (actor) => (await import("./sheet-prompts.ts")).askInjury(actor),
  returnAsNpc: (actor) => ledger().start(returnAsNpc, actor.uuid, {}),
};

export class BitchSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 700, height: 680 },
    actions: { ...forOwners(deeds), toggleEditing: BitchSheet.#toggleEditing },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/bitch-sheet.hbs" } };

  /** While editing, the stats are fields and things can be removed. */
  #isEditing = false;

  static #toggleEditing(this: BitchSheet): void {
    this.#isEditing = !this.#isEditing;
    inBackground(this.render());
  }

  protected override primroseTabs(): string[] {
    return ["play", "powers", "belongings", "notes", "history"];
  }

  protected override primroseItemTypes(): string[] {
    return [...super.primroseItemTypes(), MOVE, CLASS, SPELL];
  }

  protected override async primroseContext(): Promise<object> {
    const character = characterIn(this.document);
    if (!character) return {};
    const isEditing = this.#isEditing && this.isEditable;
    return {
      ...(await super.primroseContext()),
      ...bitchContext(this.document, character),
      ...powersContext(docOf(this.document)),
      isEditing,
    };
  }

  /** Foundry cannot update one element of a list, so an answer is saved with the rest. */
  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    const fields = [...form.querySelectorAll<HTMLInputElement>("input[data-answer]")];
    const changed = fields.find((field) => field === event?.target);
    if (!changed) return super._processFormData(event, form, data);
    changed.defaultValue = changed.value;
    const answers = characterIn(this.document)?.answers.map((entry, index) =>
      fields[index] === changed ? { ...entry, answer: changed.value } : entry,
    );
    return { system: { answers } };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const actor = this.document;
    // She has one class, and one of each move and spell.
    const slugOf = ({ type, system, name }: Item.Implementation): string | undefined => {
      if (type === CLASS) return type;
      return system instanceof MoveModel || system instanceof SpellModel ? `${type} ${system.slug || name}` : undefined;
    };
    const slug = item.parent?.uuid === actor.uuid ? undefined : slugOf(item);
    const twin = slug === undefined ? undefined : actor.items.find((owned) => slugOf(owned) === slug);
    if (!twin) return super._onDropItem(event, item);
    warn(say("PRIMROSE.Move.AlreadyHas", { name: actor.name, move: twin.name }));
    return null;
  }
}
