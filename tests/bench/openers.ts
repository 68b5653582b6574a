/**
 * Runs in a GM's page. It finds a way to open each window, leaves `openAndClose(name, times)` and a count of hooks in
 * `hooksHeld`, and returns the names. Sheets, tools and menus are discovered, so a new one is covered at once.
 */
export async function installOpeners(): Promise<string[]> {
  /** Windows that open from a sheet, as the type of actor and the button. */
  const FROM_SHEETS = [
    ["bitch", "[data-action=roll][data-options]"],
    ["bitch", "[data-action=addBond]"],
    ["delver", "[data-action=openShop]"],
    ["delver", "[data-action=bringAClass]"],
    ["ship", "[data-action=chooseSea]"],
  ];
  const openers = new Map<string, () => unknown>();
  const pause = () => scheduler.postTask(() => undefined, { priority: "background" });
  const press = (selector: string) => async () => {
    while (document.querySelector(selector).ariaBusy) await pause();
    document.querySelector(selector).click();
  };

  for (const type of Object.keys(CONFIG.Actor.dataModels)) {
    const actor = game.actors.find((each) => each.type === type);
    openers.set(`Actor: ${type}`, () => actor.sheet.render({ force: true }));
  }
  for (const type of Object.keys(CONFIG.Item.dataModels)) {
    const item = await Item.implementation.create({ name: type, type });
    openers.set(`Item: ${type}`, () => item.sheet.render({ force: true }));
  }
  for (const { dataset } of document.querySelectorAll(
    "#primrose-bar :is([data-action=use], [data-action=openClock])",
  )) {
    openers.set(`Tool: ${dataset.key}`, press(`#primrose-bar button[data-key="${dataset.key}"]`));
  }
  for (const menu of document.querySelectorAll("#panel .setting > button")) {
    openers.set(`Menu: ${menu.textContent.trim()}`, () => menu.click());
  }

  /** The sheet stays open, on the tab that has the button, until the next window's turn. */
  const preparations = new Map<string, () => Promise<void>>();
  for (const [type, button] of FROM_SHEETS) {
    const { sheet } = game.actors.find((each) => each.type === type);
    openers.set(`${type}: ${button}`, press(button));
    preparations.set(`${type}: ${button}`, async () => {
      await sheet.render({ force: true });
      for (const { dataset } of sheet.element.querySelectorAll("[role=tab]")) {
        if (sheet.element.querySelector(button)) return;
        sheet.element.querySelector(`[data-show=${dataset.show}]`).click();
        await sheet.render();
      }
    });
  }

  globalThis.hooksHeld = 0;
  for (const [method, change] of Object.entries({ on: 1, off: -1 })) {
    const original = Hooks[method];
    Hooks[method] = (...args) => {
      globalThis.hooksHeld += change;
      return original(...args);
    };
  }

  const windows = () => [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  globalThis.openAndClose = async (name: string, times: number) => {
    for (const window of windows()) await window.close();
    await preparations.get(name)?.();
    const before = windows();
    const opened = () => windows().filter((window) => window.rendered && !before.includes(window));
    for (let time = 0; time < times; time++) {
      const deadline = performance.now() + 10_000;
      await openers.get(name)();
      do await pause();
      while (!opened().length && performance.now() < deadline);
      if (!opened().length) throw new Error(`"${name}" opened no window.`);
      for (const window of opened()) await window.close();
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
  return [...openers.keys()];
}
