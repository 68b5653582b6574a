/** The page on which a tab picks its seat. */
import { html, render, type TemplateResult } from "lit-html";
import { ROLES } from "../shared/permissions.ts";
import type { Lobby } from "../shared/protocol.ts";
import { applyTheme } from "./shell/theme.ts";

function seatLink({ id, name, role, character, active }: Lobby["seats"][number]): TemplateResult {
  const isGM = role >= ROLES.ASSISTANT;
  const part = isGM ? "Runs the game" : character ? `Plays ${character}` : "Has no character";
  return html`<li>
    <a href="game?seat=${id}">
      <i class="fa-solid ${isGM ? "fa-hat-wizard" : "fa-user"}" aria-hidden="true"></i>
      <strong>${name}</strong>
      <span>${part}${active ? " · online" : ""}</span>
    </a>
  </li>`;
}

applyTheme();
const { title, generation, seats } = (await (await fetch("lobby.json")).json()) as Lobby;
document.title = `${title} preview`;
render(
  html`<main class="lobby">
    <h1>${title}</h1>
    <p>This is a preview, not Foundry VTT. It stands in for Foundry ${generation}, and has no map.</p>
    <h2>Take a seat</h2>
    <ul>
      ${seats.map(seatLink)}
    </ul>
    <p>Each tab takes one seat. Open a second tab to sit on both sides of the table.</p>
  </main>`,
  document.body,
);
