/** The preview's own interface, which shares no markup with Foundry's. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import { announceChange, onChanged } from "../core/changed.ts";
import { askServer } from "../core/ask-server.ts";
import { notificationList } from "../core/notifications.ts";
import { generation, manifest } from "../core/session.ts";
import { currentUser, users } from "../documents/world-collections.ts";
import { startChatLog } from "./chat-log.ts";
import { chat } from "./chat.ts";
import { combatPanel } from "./combat.ts";
import { compendia } from "./compendia.ts";
import { confirm, iconButton } from "./controls.ts";
import { directory } from "./directory.ts";
import { hotbar } from "./hotbar.ts";
import { settingsPanel } from "./settings-panel.ts";
import { toggleTheme } from "./theme.ts";
import { tokenList } from "./tokens.ts";

const PANELS = {
  Actors: () => directory("Actor"),
  Items: () => directory("Item"),
  Journal: () => directory("JournalEntry"),
  Tables: () => directory("RollTable"),
  Combat: combatPanel,
  Compendia: compendia,
  Settings: settingsPanel,
};

type PanelName = keyof typeof PANELS;

const root = Object.assign(document.createElement("div"), { id: "shell" });
let openPanel: PanelName = "Actors";
let isConnected = true;

export function showShell(): void {
  document.title = `${currentUser().name} · ${manifest.title} preview`;
  document.body.prepend(root, notificationList);
  const draw = (): void => void render(shell(), root);
  draw();
  onChanged(draw);
  startChatLog();
}

export function showDisconnected(): void {
  isConnected = false;
  announceChange();
}

function shell(): TemplateResult {
  return html`<aside id="sidebar" aria-label="Sidebar">
      ${banner()}
      <nav aria-label="Panels">${(Object.keys(PANELS) as PanelName[]).map(panelButton)}</nav>
      <section id="panel" aria-label=${openPanel}>${PANELS[openPanel]()}</section>
      ${tokenList()} ${hotbar()}
    </aside>
    <main id="stage">
      <p class="welcome">
        Open a character from the list on the left.<br />There is no map here: target a token by name.
      </p>
      <ul id="online" aria-label="Online">
        ${users.filter(({ active }) => active).map(({ name }) => html`<li>${name}</li>`)}
      </ul>
    </main>
    ${chat()} ${isConnected ? nothing : disconnectedNotice()}`;
}

function banner(): TemplateResult {
  const user = currentUser();
  return html`<header id="banner">
    <h1>${manifest.title} preview</h1>
    <p>Not Foundry VTT: a stand-in for version ${generation}</p>
    <div class="row">
      <strong class="name">${user.name}</strong>
      ${iconButton("circle-half-stroke", "Switch theme", toggleTheme)}
      ${user.isGM ? iconButton("rotate-left", "Reset the world", reset) : nothing}
      ${iconButton("right-from-bracket", "Change seat", () => location.assign("./"))}
    </div>
  </header>`;
}

function panelButton(name: PanelName): TemplateResult {
  const open = (): void => {
    openPanel = name;
    announceChange();
  };
  return html`<button type="button" aria-pressed=${name === openPanel} @click=${open}>${name}</button>`;
}

function disconnectedNotice(): TemplateResult {
  return html`<div id="disconnected" role="alert">
    The connection to the preview's server is lost, and nothing more will be saved.
    <button type="button" @click=${() => location.reload()}>Reload</button>
  </div>`;
}

async function reset(): Promise<void> {
  const question = "Start again from the demo world? The present one is kept on disk as world.json.bak.";
  if (await confirm("Reset the world", question)) await askServer({ kind: "reset" });
}
