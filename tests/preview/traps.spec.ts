/** Mistakes that a lax mock lets through and Foundry does not. Each `expectProblem` fails the test if it never comes. */
import { expect, reloadWith, test } from "./fixtures.ts";

test("what is missing throws by name @both", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const missing: [script: string, message: RegExp][] = [
    ["game.playlists", /does not implement game\.playlists/],
    ["foundry.utils.duplicate", /does not implement foundry\.utils\.duplicate/],
    ["CONFIG.Actor.typeIcons = {}", /does not implement CONFIG\.Actor\.typeIcons/],
    ["CONST.CHAT_MESSAGE_TYPES", /does not implement CONST\.CHAT_MESSAGE_TYPES/],
    ["ui.chat", /does not implement ui\.chat/],
    ["game.actors.getName('Ada').getRollData", /does not implement Actor#getRollData/],
    ["game.packs.get('toy.gear').getName", /does not implement CompendiumPack#getName/],
    ["Hooks.on('renderChatMessage', () => {})", /does not implement the hook "renderChatMessage"/],
    ["await game.user.setFlag('other', 'key', 1)", /flag scope "other"/],
    ["new Roll('4d6kh3')", /does not implement the formula/],
    table.version === 13
      ? ["ChatMessage.applyMode({}, 'gm')", /does not implement ChatMessage\.applyMode/]
      : ["ChatMessage.applyRollMode({}, 'gmroll')", /applyRollMode is deprecated/],
    [`game.settings.get('core', '${table.version === 13 ? "messageMode" : "rollMode"}')`, /not a registered/],
  ];
  for (const [script, message] of missing) {
    table.expectProblem(message);
    await expect(gm.run(script)).rejects.toThrow(message);
  }
  const withheld = "return [crypto.randomUUID, crypto.subtle, navigator.clipboard, game.dice3d].filter(Boolean).length";
  expect(await gm.run(withheld)).toBe(0);
});

test("start-up hands things over in Foundry's order", async ({ table }) => {
  table.expectProblem(/game\.settings is not available during "import"/);
  table.expectProblem(/game\.user is not available during "init"/);
  table.expectProblem(/game\.i18n is not available during "init"/);
  table.expectProblem(/CONFIG\.Actor\.documentClass comes too late/);
  const gm = await table.seat("Gamemaster");
  await reloadWith(
    gm,
    `globalThis.fired = [];
    for (const hook of ["ready", "setup", "i18nInit", "init"]) Hooks.once(hook, () => fired.push([hook, game.ready]));
    Hooks.once("init", () => game.user);
    Hooks.once("init", () => game.i18n.localize("TOY.Rest"));
    Hooks.once("init", async () => { await null; CONFIG.Actor.documentClass = Actor; });
    game.settings;`,
  );
  expect(await gm.run("return fired.join(' ')")).toBe("init,false i18nInit,false setup,false ready,true");
});

test("a subtype must agree with the manifest, and a model must not overwrite its own fields", async ({ table }) => {
  table.expectProblem(/"ghost" has a data model, but is not in the manifest/);
  table.expectProblem(/"ghost" has no label/);
  table.expectProblem(/"ghost" has no sheet/);
  table.expectProblem(/"ghost" has the HTMLField "notes"/);
  table.expectProblem(/class field of Careless overwrites the loaded "weight"/);
  table.expectProblem(/Forgetful#prepareBaseData must call super/);
  const gm = await table.seat("Gamemaster");
  await reloadWith(
    gm,
    `Hooks.once("init", () => {
      CONFIG.Actor.dataModels.ghost = CONFIG.Actor.dataModels.hero;
      CONFIG.Item.dataModels.gear = class Careless extends CONFIG.Item.dataModels.gear { weight; };
      CONFIG.Actor.documentClass = class Forgetful extends Actor { prepareBaseData() {} };
    });`,
  );
  expect(await gm.run("const { items } = game.actors.getName('Sailor'); return items.invalidDocumentIds.size")).toBe(1);
});

test("mistakes in an application are named", async ({ table }) => {
  for (const problem of [
    /Sloppy has a button with no type/,
    /Sloppy has no handler for data-action="nothing"/,
    /Sloppy has a <form> inside its form/,
    /Sloppy has a field "title"/,
    /Sloppy#_onRender must call super/,
    /must yield exactly one root element, not 2/,
  ]) {
    table.expectProblem(problem);
  }
  const gm = await table.seat("Gamemaster");
  const open = (template: string, members: string) =>
    gm.run(`const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Sloppy extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = { tag: "form" };
        static PARTS = { body: { template: "systems/toy/templates/${template}.hbs" } };
        ${members}
      }
      await new Sloppy().render({ force: true });`);
  await open("sloppy", "title = 'Mine';");
  await open("gear", "async _onRender() {}");
  await expect(open("two-roots", "")).rejects.toThrow("exactly one root");
});

test("stripped markup and missing strings are reported, and a dismissed dialog resolves to null", async ({ table }) => {
  table.expectProblem(/would strip svg from a chat message/);
  table.expectProblem(/would strip onclick from a dialog/);
  table.expectProblem(/Missing string: TOY\.Nothing/);
  const gm = await table.seat("Gamemaster");
  const posted = `return (await ChatMessage.create({ content: "<b class='x'>Hi</b><svg></svg>" })).content`;
  expect(await gm.run(posted)).toBe('<b class="x">Hi</b>');

  const answer = gm.run(`return foundry.applications.api.DialogV2.confirm({
    window: { title: "TOY.Nothing" }, content: "<p onclick='go()'>Sure?</p>", modal: true })`);
  await gm.dialog.getByRole("button", { name: "No", exact: true }).press("Escape");
  expect(await answer).toBeNull();
});

test("fromUuidSync gives only an index entry for a document in a pack", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const found = await gm.run(`const uuid = "Compendium.toy.gear.Item.gearRope00000000";
    const loaded = await fromUuid(uuid);
    return [loaded.uuid === uuid, loaded.system.weight, fromUuidSync(uuid).name, "system" in fromUuidSync(uuid)];`);
  expect(found).toEqual([true, 2, "Rope", false]);
});
