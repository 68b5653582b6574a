/**
 * Runs inside each seat's page, and presses its real buttons at random. It is given to the page as it stands, since a
 * click made here costs far less than one made through Playwright.
 */
/* global document, performance, setTimeout, Event, PointerEvent, game, foundry, Hooks, CONFIG */
globalThis.monkey = (() => {
  const PATIENCE = 8000;
  const BUSY = "[aria-busy=true]";
  const QUESTION = ".primrose-prompt, dialog.application";
  let state = 0;
  let trail = [];
  let sent = [];
  let isListening = false;
  let hasLostLine = false;

  function random() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  const pick = (list) => list[Math.floor(random() * list.length)];
  const shuffled = (list) =>
    list
      .map((each) => [random(), each])
      .sort(([a], [b]) => a - b)
      .map(([, each]) => each);
  const pause = (milliseconds = 10) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const windows = () => [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  const usable = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((each) => !each.matches(`:disabled, [aria-disabled=true], ${BUSY}`));

  async function until(holds, patience = PATIENCE) {
    const deadline = performance.now() + patience;
    while (!holds() && !hasLostLine && performance.now() < deadline) await pause();
    return holds();
  }

  function listen() {
    if (isListening) return;
    isListening = true;
    Hooks.on("preUpdateUser", (_user, changed) => {
      for (const paper of Object.values(changed.flags?.primrose?.requests ?? {})) {
        if (typeof paper === "string" && paper.startsWith(`{"order"`)) sent.push(JSON.parse(paper));
      }
    });
  }

  /** The second click of a pair comes a moment later, on whatever is left of the button. */
  async function press(control, twice) {
    trail.push(control.dataset.action ?? control.dataset.do ?? control.textContent.trim().slice(0, 20));
    const click = (detail) =>
      control.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true, detail }));
    click(1);
    if (twice) await pause(random() * 60);
    if (twice && control.isConnected && !control.disabled) click(2);
  }

  function fillIn(form) {
    for (const field of usable(form, "select, input")) {
      const { type, required, value } = field;
      if (type === "checkbox") field.checked ||= random() < 0.35;
      else if (type === "radio") field.checked ||= random() < 0.2;
      else if (field.options && random() < 0.6) field.value = pick([...field.options])?.value ?? value;
      else if (type === "number" && (!value || random() < 0.5)) {
        const least = Math.max(Number(field.min || 0), 0);
        field.value = Math.min(least + Math.floor(random() * 4), Number(field.max || Infinity));
      } else if (type === "text" && !value && (required || field.dataset.field)) field.value = "Something";
    }
  }

  const notices = () => document.querySelectorAll("#notifications .notification");

  /** A form follows what is entered, and may then ask for more. */
  async function complete(form) {
    const app = windows().find(({ element }) => element === form);
    fillIn(form);
    if (!form.matches(".primrose-prompt") || !form.querySelector("select, input")) return;
    form.dispatchEvent(new Event("input"));
    await Promise.race([app?.render(), until(() => !form.isConnected, 1000)]);
    for (const field of usable(form, "input[type=text]:invalid")) field.value = "Something";
  }

  async function closeQuestions() {
    for (const app of windows()) if (app.element?.matches(QUESTION)) await app.close();
  }

  /** Answers each prompt and confirmation as it comes, until the press has run its course or she is refused. */
  async function followThrough(twice) {
    const answered = new Set();
    const question = () => [...document.querySelectorAll(QUESTION)].findLast((each) => !answered.has(each));
    while (await until(() => question() || notices().length || !document.querySelector(`${BUSY}, ${QUESTION}`))) {
      const form = question();
      if (!form) break;
      answered.add(form);
      await complete(form);
      const submit = form.querySelector("[data-action=yes]") ?? pick(usable(form, "button[type=submit]"));
      if (!submit || form.checkValidity?.() === false) break;
      await press(submit, twice);
    }
    await closeQuestions();
  }

  async function goTo({ sheet, tool }, stays) {
    const [shown] = windows();
    if (stays && shown) return shown;
    for (const app of windows()) await app.close();
    if (sheet) {
      const actor = pick(game.actors.filter(({ type, isOwner }) => type === sheet && isOwner));
      trail.push(actor?.name ?? `no ${sheet}`);
      if (actor) await Promise.race([actor.sheet.render({ force: true }), until(() => actor.sheet.rendered)]);
    } else {
      const button = document.querySelector(`#primrose-bar [data-key="${tool}"]`);
      trail.push(tool);
      button?.click();
      if (button) await until(() => windows().some(({ rendered }) => rendered) || notices().length);
    }
    return windows().find(({ rendered }) => rendered);
  }

  async function showTab(app, tab) {
    const selector = `[role=tab][data-show="${tab}"]`;
    const isShown = () => app.element?.querySelector(selector)?.ariaSelected !== "false";
    if (!isShown()) app.element.querySelector(selector).click();
    await until(isShown);
  }

  /** The tabs on which each button has been seen, so that she need not leaf through them all. */
  const seenOn = new Map();

  async function find(app, names) {
    const named = (name) => (app.element ? usable(app.element, `[data-action="${name}"]`) : []);
    const tabs = [...app.element.querySelectorAll("[role=tab][data-show]")].map(({ dataset }) => dataset.show);
    const keyOf = (name) => `${app.constructor.name} ${name}`;
    if (!seenOn.has(keyOf(names.join()))) {
      seenOn.set(keyOf(names.join()), "");
      for (const tab of tabs) {
        await showTab(app, tab);
        for (const name of names) if (named(name).length) seenOn.set(keyOf(name), tab);
      }
    }
    for (const name of shuffled(names)) {
      if (seenOn.has(keyOf(name))) await showTab(app, seenOn.get(keyOf(name)));
      if (named(name).length) return pick(named(name));
    }
  }

  function aim() {
    for (const button of usable(document, "#tokens [aria-label^=Target][aria-pressed=true]")) button.click();
    if (random() < 0.8) pick(usable(document, "#tokens [aria-label^=Target]"))?.click();
  }

  const onCards = (selector) => pick(usable(document, `#chat ${selector}`).slice(-12));

  const DEEDS = {
    async start({ haunt: { at, buttons, first = [] }, stays, twice }) {
      aim();
      const app = await goTo(at, stays);
      if (!app || app.element.matches(QUESTION)) return;
      for (const name of first) {
        const control = app.element && pick(usable(app.element, `[data-action="${name}"]:not([aria-pressed=true])`));
        control?.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1 }));
        if (control) await until(() => !control.isConnected || control.ariaPressed !== "false", 1000);
      }
      const control = app.element && (await find(app, buttons));
      if (control) await press(control, twice);
    },
    async answer({ twice }) {
      const awaited = onCards(".primrose-choice:not(.primrose-choice--standing) [data-do=answer]");
      const control = (random() < 0.85 && awaited) || onCards("[data-do=answer]");
      if (!control) return;
      fillIn(control.closest("[data-place]"));
      await press(control, twice);
    },
    async dismiss({ twice }) {
      const control = onCards(":is([data-do=skip], [data-do=close], [data-do=withdraw])");
      if (control) await press(control, twice);
    },
    async undo({ twice }) {
      const app = random() < 0.5 && windows().find(({ rendered }) => rendered);
      if (app) await showTab(app, "history");
      const inHistory = app && app.element && pick(usable(app.element, "[data-action=undo]").slice(0, 4));
      const control = inHistory || onCards(":is([data-do=undo], [data-do=undoAll])");
      if (control) await press(control, twice);
    },
  };

  return {
    /** Does one deed, and returns what she pressed and the orders that she sent. */
    async act(deed) {
      listen();
      state = deed.seed;
      CONFIG.Dice.randomUniform = () => 1 - random();
      const began = Date.now();
      [trail, sent] = [[], []];
      await closeQuestions();
      for (const notice of notices()) notice.remove();
      await DEEDS[deed.kind](deed);
      await followThrough(deed.twice);
      trail.push(...[...notices()].map(({ textContent }) => `"${textContent.trim()}"`));
      return { trail, orders: sent.filter((request) => request.sent >= began).map(({ order }) => order) };
    },
    /** Nothing that she waits for will come now. */
    loseLine() {
      hasLostLine = true;
    },
  };
})();
