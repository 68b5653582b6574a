/** The page on which a tab picks its seat. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import { ROLES } from "../shared/permissions.ts";
import type { Lobby } from "../shared/protocol.ts";
import { applyTheme } from "./shell/theme.ts";

const chosenLanguage = new URLSearchParams(location.search).get("lang");

function languagePicker(languages: Lobby["languages"]): TemplateResult {
  const choose = ({ target }: Event): void => location.replace(`?lang=${(target as HTMLSelectElement).value}`);
  const option = ({ lang, name }: Lobby["languages"][number]): TemplateResult =>
    html`<option value=${lang} ?selected=${lang === (chosenLanguage ?? "en")}>${name}</option>`;
  return html`<p>
    <label
      >Language
      <select @change=${choose}>
        ${languages.map(option)}
      </select></label
    >
  </p>`;
}

function seatLink({ id, name, role, character, active }: Lobby["seats"][number]): TemplateResult {
  const isGM = role >= ROLES.ASSISTANT;
  const part = isGM ? "Runs the game" : character ? `Plays ${character}` : "Has no character";
  const query = new URLSearchParams({ seat: id, ...(chosenLanguage && { lang: chosenLanguage }) });
  return html`<li>
    <a href="game?${query.toString()}">
      <i class="fa-solid ${isGM ? "fa-hat-wizard" : "fa-user"}" aria-hidden="true"></i>
      <strong>${name}</strong>
      <span>${part}${active ? " · online" : ""}</span>
    </a>
  </li>`;
}

applyTheme();
const { title, generation, languages, seats } = (await (await fetch("lobby.json")).json()) as Lobby;
document.title = `${title} preview`;
render(
  html`<main class="lobby">
    <h1>${title}</h1>
    <p>This is a preview, not Foundry VTT. It stands in for Foundry ${generation}, and has no map.</p>
    ${languages.length > 1 ? languagePicker(languages) : nothing}
    <h2>Take a seat</h2>
    <ul>
      ${seats.map(seatLink)}
    </ul>
    <p>Each tab takes one seat. Open a second tab to sit on both sides of the table.</p>
  </main>`,
  document.body,
);
