/** A plain list of the scene's tokens, in place of the canvas and the token HUD. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { getProperty, isPlain } from "../../data/objects.ts";
import { getDragEventData } from "../applications/drag-data.ts";
import { announceChange } from "../core/changed.ts";
import { label } from "../core/i18n.ts";
import { Actor } from "../documents/actor.ts";
import { statusConfig, type StatusEffect } from "../documents/statuses.ts";
import { targetOf, toggleTarget } from "../documents/targets.ts";
import type { TokenDocument } from "../documents/token.ts";
import { findDocument } from "../documents/uuid.ts";
import { currentUser, scenes } from "../documents/world-collections.ts";
import { iconButton, openSheet, portrait, valueOf } from "./controls.ts";

/** The token whose controls are unfolded. */
let unfolded: TokenDocument | undefined;

export async function placeToken(actor: Actor): Promise<void> {
  const prototypeToken = actor.toObject().prototypeToken as object;
  await scenes.current?.createEmbeddedDocuments("Token", [{ ...prototypeToken, actorId: actor.id }]);
}

export function tokenList(): TemplateResult {
  const scene = scenes.current;
  const tokens = scene?.tokens.filter(({ hidden }) => !hidden || currentUser().isGM) ?? [];
  return html`<section
    id="tokens"
    aria-label="Tokens"
    @dragover=${(event: DragEvent) => event.preventDefault()}
    @drop=${placeDropped}
  >
    <h2>Tokens${scene ? ` · ${scene.name}` : ""}</h2>
    <ul class="rows">
      ${repeat(tokens, ({ id }) => id, row)}
    </ul>
    ${tokens.length === 0 ? html`<p class="empty">${scene ? "No tokens yet." : "There is no scene."}</p>` : nothing}
  </section>`;
}

async function placeDropped(event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = findDocument(String(getDragEventData(event).uuid));
  if (dropped instanceof Actor && currentUser().isGM) await placeToken(dropped);
}

function row(token: TokenDocument): TemplateResult {
  const { name, actor, isOwner } = token;
  const shown = statusConfig.statusEffects.filter(({ id }) =>
    actor?.effects.some((effect) => effect._hasIcon && effect.statuses.has(id)),
  );
  const unfold = (): void => {
    unfolded = unfolded === token ? undefined : token;
    announceChange();
  };
  return html`<li
    class="token ${token.hidden ? "concealed" : ""}"
    data-token-id=${token.id}
    data-actor-id=${token.actorId}
    ?data-linked=${token.actorLink}
  >
    <div class="row">
      ${portrait(actor?.img)}
      <button type="button" class="name" @click=${() => openSheet(actor)}>${name}</button>
      ${shown.map(({ img, name: status }) => html`<img class="status" src=${img} alt=${label(status)} />`)}
      ${glow(token)} ${actor && isOwner ? bar(token, actor) : nothing}
      <button
        type="button"
        class="icon fa-solid fa-crosshairs"
        aria-label="Target ${name}"
        aria-pressed=${targetOf(token) !== undefined}
        data-tooltip-text="Target"
        @click=${() => toggleTarget(token)}
      ></button>
      ${isOwner ? iconButton(unfolded === token ? "angle-up" : "angle-down", `Controls of ${name}`, unfold) : nothing}
    </div>
    ${isOwner && unfolded === token ? controls(token) : nothing}
  </li>`;
}

function glow({ light: { dim, bright } }: TokenDocument): unknown {
  const text = `Sheds light to ${Math.max(dim, bright)}`;
  return dim || bright
    ? html`<i class="fa-solid fa-fire" role="img" aria-label=${text} data-tooltip-text=${text}></i>`
    : nothing;
}

/** As on Foundry's HUD, a leading sign makes the number a difference. */
function bar({ name, bar1: { attribute } }: TokenDocument, actor: Actor): unknown {
  const tracked = getProperty(actor.system, attribute ?? "");
  const isBar = isPlain(tracked) && "max" in tracked;
  const value = isBar ? tracked.value : tracked;
  if (!attribute || typeof value !== "number") return nothing;

  const edit = async (event: Event): Promise<void> => {
    const typed = valueOf(event).trim();
    if (/^[+-]?\d+$/.test(typed))
      await actor.modifyTokenAttribute(attribute, Number(typed), /^[+-]/.test(typed), isBar);
    (event.target as HTMLInputElement).value = String(
      getProperty(actor.system, isBar ? `${attribute}.value` : attribute),
    );
  };
  return html`<span class="bar">
    <input type="text" inputmode="numeric" aria-label="Bar of ${name}" .value=${String(value)} @change=${edit} />
    ${isBar ? `/${String(tracked.max)}` : nothing}
  </span>`;
}

function controls(token: TokenDocument): TemplateResult {
  const { name, actor, hidden } = token;
  const statusButton = ({ id, name: status, img }: StatusEffect): TemplateResult =>
    html`<button
      type="button"
      class="icon"
      data-status-id=${id}
      data-tooltip-text=${label(status)}
      aria-pressed=${actor?.statuses.has(id) ?? false}
      @click=${() => actor?.toggleStatusEffect(id)}
    >
      <img class="status" src=${img} alt=${label(status)} />
    </button>`;
  const gmTools = [
    iconButton(hidden ? "eye" : "eye-slash", `${hidden ? "Show" : "Hide"} ${name}`, () =>
      token.update({ hidden: !hidden }),
    ),
    iconButton("trash", `Delete ${name}`, () => token.delete()),
  ];
  return html`<div class="token-controls">
    ${actor ? statusConfig.statusEffects.filter(({ hud }) => hud !== false).map(statusButton) : nothing}
    ${currentUser().isGM ? gmTools : nothing}
  </div>`;
}
