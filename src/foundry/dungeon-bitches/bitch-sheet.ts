import { say } from "../../rules/common/text.ts";
import { conditionAt, STATS, trackOf, type Character } from "../../rules/dungeon-bitches/character.ts";
import { returnAsNpc } from "../../rules/dungeon-bitches/npcs.ts";
import { ledger } from "../common/ledger/connection.ts";
import { forOwners, type Deed } from "../common/windows/actor-sheet.ts";
import { confirmed } from "../common/windows/confirm.ts";
import { dataOf } from "../common/windows/controls.ts";
import { inBackground, warn } from "../common/words.ts";
import { bitchContext } from "./bitch-context.ts";
import { characterIn } from "./bitch-model.ts";
import { openAdvances } from "./growth/openers.ts";
import { MoveModel } from "./move-model.ts";
import { PersonSheet } from "./person-sheet.ts";
import { attemptRoll } from "./rolling.ts";

/** A deed that edits her by hand. */
function edit(
  change: (
    character: Character,
    control: HTMLElement,
    name: string,
  ) => Promise<Partial<Character>> | Partial<Character>,
): Deed {
  return async (actor, control) => {
    const character = characterIn(actor);
    if (character) await actor.update({ system: await change(character, control, actor.name) });
  };
}

/** A pip marks the track up to itself, and the last marked one clears itself. */
function clickedPip(control: HTMLElement, marked: number): number {
  const value = Number(dataOf(control, "value"));
  return value === marked ? value - 1 : value;
}

const deeds: Record<string, Deed> = {
  roll(actor, control) {
    const stat = STATS.find((id) => id === dataOf(control, "stat"));
    return attemptRoll(
      stat ? { actor, stat } : { actor, move: dataOf(control, "item-id") },
      "options" in control.dataset,
    );
  },
  markHurt: edit(async ({ hurt }, control, name) => {
    const value = clickedPip(control, hurt.value);
    const isSure = conditionAt(value) !== "broken" || (await confirmed([say("PRIMROSE.Warning.Breaks", { name })]));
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
  takeAdvance: openAdvances,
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

  /** While editing, the stats are fields and things can be removed. A new character starts that way. */
  #isEditing: boolean | undefined;

  static #toggleEditing(this: BitchSheet): void {
    this.#isEditing = !this.#isEditing;
    inBackground(this.render());
  }

  protected override primroseTabs(): string[] {
    return ["play", "belongings", "notes", "history"];
  }

  protected override async primroseContext(): Promise<object> {
    const character = characterIn(this.document);
    if (!character) return {};
    this.#isEditing ??= STATS.every((stat) => character.stats[stat] === 0);
    const isEditing = this.#isEditing && this.isEditable;
    return { ...(await super.primroseContext()), ...bitchContext(this.document, character), isEditing };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const actor = this.document;
    const slugOf = ({ system, name }: Item.Implementation): string | undefined =>
      system instanceof MoveModel ? system.slug || name : undefined;
    const slug = item.parent?.uuid === actor.uuid ? undefined : slugOf(item);
    if (!slug || !actor.items.some((owned) => slugOf(owned) === slug)) return super._onDropItem(event, item);
    warn(say("PRIMROSE.Move.AlreadyHas", { name: actor.name, move: item.name }));
    return null;
  }
}
