/** Starts the game in Foundry's order: modules, `init`, `i18nInit`, documents, `setup`, the interface, `ready`. */
import { registerAdventureSheet } from "./applications/adventure-sheet.ts";
import { followContentLinks } from "./applications/content-links.ts";
import { registerHelpers, watchBuiltInHelpers } from "./applications/helpers.ts";
import { registerJournalSheet } from "./applications/journal-sheet.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { registerTableSheet } from "./applications/table-sheet.ts";
import { installTooltips } from "./applications/tooltip.ts";
import { announceChange } from "./core/changed.ts";
import type { Listener } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations } from "./core/i18n.ts";
import { bindKeys } from "./core/keybindings.ts";
import { enter } from "./core/phase.ts";
import { registerRollModeSetting } from "./core/roll-modes.ts";
import { connection, manifest, online, systemPath } from "./core/session.ts";
import { receiveSetting } from "./core/settings.ts";
import { receiveEmitted } from "./core/socket.ts";
import { registerTimeSetting } from "./core/time.ts";
import { receiveWrite } from "./documents/incoming.ts";
import { loadWorldDocuments, users } from "./documents/world-collections.ts";
import { localizeFields } from "./field-labels.ts";
import { installGlobals, withholdSecureApis } from "./globals/install.ts";
import { showDisconnected, showShell } from "./shell/shell.ts";
import { applyTheme } from "./shell/theme.ts";
import { showWelcome } from "./shell/welcome.ts";
import { checkSubtypes } from "./subtypes.ts";

/** A script's `load` does not wait for a top-level `await` in it, and neither does Foundry's `init`. */
function addToHead(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    element.onload = element.onerror = resolve;
    document.head.append(element);
  });
}

async function loadSystem(): Promise<void> {
  const styles = manifest.styles.map(({ src, layer }) => {
    const textContent = `@import "${systemPath(src)}"${layer ? ` layer(${layer})` : ""};`;
    return Object.assign(document.createElement("style"), { textContent });
  });
  const scripts = manifest.esmodules.map((path) =>
    Object.assign(document.createElement("script"), { type: "module", async: false, src: systemPath(path) }),
  );
  await Promise.all([...styles, ...scripts].map(addToHead));
}

const listener: Listener = {
  change(change) {
    if (change.kind === "write") return receiveWrite(change.write, change.userId);
    receiveSetting(change.key, change.value, change.options, change.userId);
    return undefined;
  },
  presence(userId, active) {
    if (active) online.add(userId);
    else online.delete(userId);
    Hooks.callAll("userConnected", users.get(userId), active);
    announceChange();
  },
  emitted: receiveEmitted,
  closed: showDisconnected,
};

applyTheme();
withholdSecureApis();
installGlobals();
registerHelpers();
customElements.define("prose-mirror", ProseMirrorElement);
const checkHelpers = watchBuiltInHelpers();
await Promise.all([loadSystem(), loadTranslations()]);

enter("init");
registerAdventureSheet();
registerJournalSheet();
registerTableSheet();
Hooks.callAll("init");

enter("i18nInit");
registerRollModeSetting();
registerTimeSetting();
checkSubtypes();
localizeFields();
Hooks.callAll("i18nInit");

enter("documents");
loadWorldDocuments();

enter("setup");
Hooks.callAll("setup");
installTooltips();
bindKeys();
followContentLinks();
showShell();

enter("ready");
Hooks.callAll("ready");
checkHelpers();
connection.listen(listener);
showWelcome();
document.body.dataset.ready = "";
