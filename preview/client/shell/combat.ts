/** A plain list of the combat's turns, in place of the tracker. Its buttons call the same methods of the Combat. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { documentClasses } from "../documents/registry.ts";
import { combats, currentUser, scenes } from "../documents/world-collections.ts";
import { confirm, iconButton, portrait, valueOf } from "./controls.ts";

function textButton(label: string, onClick: () => unknown): TemplateResult {
  return html`<button type="button" @click=${onClick}>${label}</button>`;
}

export function combatPanel(): TemplateResult {
  const combat = combats.find(({ active }) => active);
  const { isGM } = currentUser();
  const muster = isGM
    ? html`<button type="button" class="wide" @click=${() => addTokens(combat)}>Add every token</button>`
    : nothing;
  if (!combat)
    return html`<p class="empty">There is no combat.</p>
      ${muster}`;
  const turns = combat.turns.filter(({ hidden }) => isGM || !hidden);
  return html`<div id="combat">
    <h2>${combat.started ? `Round ${combat.round}` : "Not begun"}</h2>
    ${isGM ? controls(combat) : nothing}
    <ol class="rows">
      ${repeat(
        turns,
        ({ id }) => id,
        (combatant) => row(combat, combatant),
      )}
    </ol>
    ${muster}
  </div>`;
}

async function addTokens(present: Combat | undefined): Promise<void> {
  const scene = scenes.current;
  const combat = present ?? (await documentClasses.Combat.createDocuments([{ active: true }]))[0];
  const absent = scene?.tokens.filter(({ id }) => !present?.combatants.some(({ tokenId }) => tokenId === id)) ?? [];
  const data = absent.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene?.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

function controls(combat: Combat): TemplateResult {
  const { round, turn, turns, started } = combat;
  const toRound = (next: number) => () => combat.update({ round: next, turn: next ? 0 : null });
  const nextTurn =
    (turn ?? -1) + 1 < turns.length ? () => combat.update({ turn: (turn ?? -1) + 1 }) : toRound(round + 1);
  const end = async (): Promise<void> => {
    if (await confirm("End combat", "End this combat, and empty the list?")) await combat.delete();
  };
  return html`<div class="combat-controls">
    ${textButton("Roll all", () => combat.rollAll())} ${textButton("Roll NPCs", () => combat.rollNPC())}
    ${iconButton("rotate-left", "Reset initiative", () => combat.resetAll())}
    ${
      started
        ? [
            iconButton("backward-step", "Previous round", toRound(round - 1)),
            iconButton("arrow-right", "Next turn", nextTurn),
            iconButton("forward-step", "Next round", toRound(round + 1)),
          ]
        : iconButton("play", "Begin combat", toRound(1))
    }
    ${iconButton("xmark", "End combat", end)}
  </div>`;
}

function row(combat: Combat, combatant: Combatant): TemplateResult {
  const { id, name, initiative, isOwner, hidden, isDefeated } = combatant;
  const { isGM } = currentUser();
  const type = (event: Event): unknown =>
    combatant.update({ initiative: valueOf(event) ? Number(valueOf(event)) : null });
  const number = isGM
    ? html`<input
        type="number"
        class="initiative"
        aria-label="Initiative of ${name}"
        .value=${String(initiative ?? "")}
        @change=${type}
      />`
    : html`<b class="initiative">${initiative}</b>`;
  const mayRoll = isGM || (isOwner && initiative === null);
  return html`<li
    class="row ${hidden || isDefeated ? "concealed" : ""}"
    data-combatant-id=${id}
    aria-current=${combat.combatant === combatant}
  >
    ${portrait(combatant.actor?.img)}
    <span class="name">${name}</span>
    ${mayRoll ? iconButton("dice-d20", `Roll initiative for ${name}`, () => combat.rollInitiative([id])) : nothing}
    ${number} ${isGM ? iconButton("trash", `Remove ${name} from the combat`, () => combatant.delete()) : nothing}
  </li>`;
}
