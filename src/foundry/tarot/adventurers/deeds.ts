import { say } from "../../../rules/common/text.ts";
import { CONDITIONS } from "../../../rules/tarot/adventurer.ts";
import { BOND_KINDS, markBond } from "../../../rules/tarot/adventurers/bonds.ts";
import { dropSway, markCondition, markEffect, markPoints } from "../../../rules/tarot/adventurers/marks.ts";
import { endQuest } from "../../../rules/tarot/adventurers/quests.ts";
import { castSpell, miscast, stopConcentrating } from "../../../rules/tarot/adventurers/spells.ts";
import { markTalent, useTalent } from "../../../rules/tarot/adventurers/talents.ts";
import { applyTemplate, TEMPLATES } from "../../../rules/tarot/adventurers/templates.ts";
import { EFFECTS } from "../../../rules/tarot/effects.ts";
import { GEAR, SPELL, TALENT } from "../../../rules/tarot/items.ts";
import { targeted } from "../../common/acquaintances.ts";
import { itemDeeds } from "../../common/belongings.ts";
import { selectedRollMode } from "../../common/compat.ts";
import { ledger } from "../../common/ledger/connection.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf, isElement, isPressed } from "../../common/windows/controls.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inBackground, inWords } from "../../common/words.ts";

function choiceAt<Choice extends string>(
  control: HTMLElement,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  return choices.find((choice) => choice === dataOf(control, name)) ?? choices[0];
}

const itemAt = (control: HTMLElement): { item: string } => ({ item: dataOf(control, "item-id") });

export const deeds: Record<string, Deed> = {
  markPoints: ({ uuid }, control) =>
    ledger().start(markPoints, uuid, {
      what: choiceAt(control, "what", ["resolve", "lore"]),
      by: Number(dataOf(control, "by")),
    }),
  markCondition: ({ uuid }, control) =>
    ledger().start(markCondition, uuid, {
      condition: choiceAt(control, "condition", CONDITIONS),
      active: !isPressed(control),
    }),
  addEffect: async (actor) => (await import("./prompts.ts")).askEffect(actor),
  endEffect: ({ uuid }, control) =>
    ledger().start(markEffect, uuid, { effect: choiceAt(control, "effect", EFFECTS), active: false }),
  addSway: async (actor) => (await import("./prompts.ts")).askSway(actor),
  dropSway: ({ uuid }, control) => ledger().start(dropSway, uuid, { id: dataOf(control, "sway") }),
  bidLore: async (actor) => (await import("./prompts.ts")).askBid(actor),
  takeQuest: async (actor) => (await import("./prompts.ts")).askQuest(actor),
  endQuest: ({ uuid }, control) => ledger().start(endQuest, uuid, { finished: "finished" in control.dataset }),
  chargeBond: ({ uuid }, control) =>
    ledger().start(markBond, uuid, { mate: dataOf(control, "mate"), charged: !isPressed(control) }),
  applyTemplate: ({ uuid }, control) =>
    ledger().start(applyTemplate, uuid, { template: choiceAt(control, "template", TEMPLATES) }),
  useTalent: ({ uuid }, control) => ledger().start(useTalent, uuid, itemAt(control), { mode: selectedRollMode() }),
  markTalent: ({ uuid }, control) =>
    ledger().start(markTalent, uuid, { ...itemAt(control), wounded: !isPressed(control) }),
  miscast: ({ uuid }, control) => ledger().start(miscast, uuid, itemAt(control)),
  stopConcentrating: ({ uuid }) => ledger().start(stopConcentrating, uuid, {}),
  deleteItem: (actor, control) => itemDeeds.deleteItem(actor, control),
  giveGold: async (actor) => (await import("./gear-menu.ts")).askToPassGold(actor),

  castSpell({ uuid }, control) {
    const input = {
      ...itemAt(control),
      targets: targeted().map((target) => target.uuid),
      resisted: "resisted" in control.dataset,
    };
    return ledger().start(castSpell, uuid, input, { mode: selectedRollMode() });
  },

  async handleGear(actor, control) {
    const [{ item }, sheet] = [itemAt(control), control.closest(".primrose-sheet")];
    await (await import("./gear-menu.ts")).askAboutGear(actor, item);
    // The keyboard goes on from the tile, wherever that now lies, unless another window has taken it.
    const { activeElement, body } = control.ownerDocument;
    if (activeElement === body) sheet?.querySelector<HTMLElement>(`[data-item-id="${item}"] > a`)?.focus();
  },

  async addItem(actor, control) {
    const type = choiceAt(control, "blank", [GEAR, TALENT, SPELL]);
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { type, name: inWords(say(`PRIMROSE.WormForm.New.${type}`)) },
    ]);
    await openSheet(item);
  },
};

function saved(actor: Actor.Implementation, sheet: HTMLElement, field: HTMLElement): Promise<unknown> | undefined {
  if (field.matches("[data-bond-kind]")) {
    const kind = BOND_KINDS.find((id) => "value" in field && id === field.value);
    return ledger().start(markBond, actor.uuid, { mate: dataOf(field, "mate"), kind });
  }
  if (!field.matches("[data-motif]")) return undefined;
  const motifs = [...sheet.querySelectorAll<HTMLInputElement>("[data-motif]")].map(({ value }) => value.trim());
  return actor.update({ system: { motifs } });
}

/** Foundry's form cannot save one entry of a list. */
export function listenForListEdits(actor: Actor.Implementation, sheet: HTMLElement): void {
  const onChange = (event: Event): void => {
    const saving = isElement(event.target) && saved(actor, sheet, event.target);
    if (!saving) return;
    event.stopPropagation();
    inBackground(saving);
  };
  sheet.addEventListener("change", onChange, { capture: true });
}
