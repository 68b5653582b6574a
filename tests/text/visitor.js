/** Runs in the page, where a click is cheap. Opens every window and presses one of each button, for the proofreader. */
/* global document, performance, setTimeout, game, foundry, CONFIG, typist, proofreader */
globalThis.visitor = (() => {
  const QUESTION = ".primrose-prompt, dialog.application";
  /** These lead nowhere new, or take away what is still to be read. */
  const LEFT_ALONE = /^(showTab|editImage|undo|rulebook|close|remove|delete|drop|dismiss|toggleHidden|choose$)/i;

  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const windows = () =>
    [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.element?.isConnected);
  const usable = (root, selector) =>
    [...(root?.querySelectorAll(selector) ?? [])].filter((each) => !each.matches(":disabled, [aria-disabled=true]"));
  const notices = () => [...document.querySelectorAll("#notifications .notification")];

  async function until(holds) {
    const deadline = performance.now() + 15_000;
    do await pause();
    while (!holds() && performance.now() < deadline);
    if (!holds()) throw new Error(`The visitor gave up waiting for ${holds}`);
  }

  function type(form) {
    // A search for the text would leave no Item to pick.
    if (form.querySelector(".primrose-people [name=uuid]")) return;
    for (const field of usable(form, "input[type=text], textarea")) field.value ||= typist.TEXT;
    for (const field of usable(form, "input[type=number]")) field.value ||= field.min || "1";
    if (!form.querySelector(":checked:not(option)")) usable(form, "[type=checkbox], [type=radio]")[0]?.click();
  }

  /** Each prompt is read, filled in and sent, until the press has run its course or is refused. */
  async function press(control, place) {
    const before = windows();
    const answered = new Set();
    const question = () => [...document.querySelectorAll(QUESTION)].find((each) => !answered.has(each));
    control.click();
    for (;;) {
      await until(() => question() || notices().length || !document.querySelector("[aria-busy=true]"));
      const form = question();
      if (!form) break;
      answered.add(form);
      await until(() => form.querySelector(".window-content *"));
      proofreader.read(form, form.localName === "dialog" ? "dialog" : `${place} prompt`);
      type(form);
      const submit = usable(form, "[data-action=yes], button[type=submit]")[0];
      if (!submit || form.checkValidity?.() === false) break;
      submit.click();
      await until(() => !form.isConnected || notices().length || question() || !form.querySelector("[aria-busy=true]"));
    }
    for (const notice of notices()) {
      proofreader.read(notice, "notification");
      notice.remove();
    }
    for (const app of windows()) {
      proofreader.read(app.element, place);
      if (!before.includes(app)) await app.close();
    }
  }

  /** Reads each tab, and presses one of each button whose action matches `presses`. */
  async function leafThrough(app, place, presses) {
    const pressed = new Set();
    const isNew = ({ dataset: { action } }) =>
      presses?.test(action) && !LEFT_ALONE.test(action) && !pressed.has(action);
    const tabs = usable(app.element, "[role=tab][data-show]").map(({ dataset }) => dataset.show);
    for (const tab of tabs.length ? tabs : [""]) {
      const button = () => app.element?.querySelector(`[role=tab][data-show="${tab}"]`);
      if (button()?.ariaSelected === "false") button().click();
      await until(() => button()?.ariaSelected !== "false");
      if (!windows().includes(app)) return;
      for (const fold of app.element.querySelectorAll("details")) fold.open = true;
      proofreader.read(app.element, `${place} ${tab}`.trim());
      for (let next; (next = usable(app.element, ".window-content [data-action]").find(isNew));) {
        pressed.add(next.dataset.action);
        await press(next, `${place} ${next.dataset.action}`);
      }
    }
    await app.close();
  }

  async function visitSheets(uuids, presses) {
    for (const [kind, uuid] of Object.entries(uuids)) {
      const { sheet } = foundry.utils.fromUuidSync(uuid) ?? {};
      if (!sheet?.isVisible) continue;
      await sheet.render({ force: true });
      await leafThrough(sheet, kind, presses);
    }
  }

  async function visitTools(presses) {
    const tools = usable(document, "#primrose-bar :is([data-action=use], [data-action=openClock])");
    for (const key of tools.map(({ dataset }) => dataset.key)) {
      document.querySelector(`#primrose-bar [data-key="${key}"]`).click();
      await until(() => windows().length || notices().length);
      for (const app of windows()) await leafThrough(app, key.replace("PRIMROSE.", ""), presses);
    }
  }

  /** Each card is read as it waits, and again once its first choice is made. */
  async function visitCards() {
    for (const { id } of game.messages.contents) {
      const message = () => document.querySelector(`#chat [data-message-id="${id}"]`);
      const read = () => {
        for (const fold of message()?.querySelectorAll("details") ?? []) fold.open = true;
        if (message()) proofreader.read(message(), "card");
      };
      read();
      const [answer] = usable(message(), ".primrose-choice:not(.primrose-choice--standing) [data-do=answer]");
      if (!answer) continue;
      type(answer.closest("[data-place]"));
      await press(answer, "card");
      read();
    }
  }

  /** The same dice at every run, so that the same cards are read. */
  function loadDice() {
    let throws = 0;
    CONFIG.Dice.randomUniform = () => (++throws * Math.SQRT2) % 1;
  }

  return { loadDice, visitSheets, visitTools, visitCards };
})();
