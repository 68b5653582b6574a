import { deskOf } from "../../../ledger/desks.ts";
import { ROLL_MODES } from "../../../rules/common/audience.ts";
import { BELONGING } from "../../../rules/common/hand-over.ts";
import { asInertText } from "../../../rules/common/inert-text.ts";
import { selectedRollMode, withRemovals } from "../compat.ts";
import { actorAt } from "../ledger/actors.ts";
import { host } from "../ledger/host.ts";
import { isTypePlayed } from "../subject.ts";
import { recapData } from "../screen/recap.ts";
import { findTable } from "../table/table-model.ts";
import { adventure } from "./adventure-check.ts";
import { demand, eventually, type Checks, type Stage } from "./check.ts";
import { withSheet } from "./looking.ts";
import { callLinks, macros } from "./macro-checks.ts";
import type { Scratch } from "./scratch.ts";
import { bar, pictures, playerPacks, statusList } from "./surroundings-checks.ts";

/** What the ledger's protocol and the windows assume of Foundry, whatever the game. */

const { store, seats } = host;

function isOurs(type: string): boolean {
  return type !== "base" && !type.includes(".") && isTypePlayed(type);
}

function anyActor(scratch: Scratch): Promise<Actor.Implementation> {
  const type = game.documentTypes.Actor.find((known) => isOurs(known) && known !== "table");
  demand(type, "Foundry to know Primrose's actor types");
  return scratch.actor({ type });
}

async function deskWrites(): Promise<void> {
  // Not a plan, so the writer passes over it.
  const key = foundry.utils.randomID();
  await seats.updateDesk(seats.me, { plans: { [key]: "{}" } });
  demand(deskOf(seats, seats.me).plans[key] === "{}", "a string to be stored on the User as written");
  await seats.updateDesk(seats.me, { plans: { [key]: null } });
  demand(!(key in deskOf(seats, seats.me).plans), "its key to be removed");
}

export const gmChecks: Checks<Scratch> = {
  adventure,
  macros,
  callLinks,
  bar,
  pictures,
  statusList,
  deskWrites,

  async desksTogether() {
    const [key, users] = [foundry.utils.randomID(), game.users.contents.slice(0, 2).map(({ id }) => id)];
    const write = (paper: string | null): Promise<unknown> =>
      seats.updateDesks(Object.fromEntries(users.map((id) => [id, { plans: { [key]: paper } }])));
    const holders = (): number => users.filter((id) => key in deskOf(seats, id).plans).length;
    await write("{}");
    demand(holders() === users.length, "several Users to be written at once");
    await write(null);
    demand(holders() === 0, "their keys to be removed at once");
  },

  invalidItems() {
    const item = { _id: foundry.utils.randomID(), name: "Rope", type: BELONGING, system: {} };
    demand(!store.problemWith(item), "a sound Item to be accepted");
    demand(store.problemWith({ ...item, name: "" }), "an invalid one to throw when constructed");
  },

  gamesChosen() {
    const stored: unknown = game.settings.get("primrose", "games");
    demand(Array.isArray(stored) && stored.every((id) => typeof id === "string"), "a setting to keep a list of names");
  },

  async slots(scratch) {
    const { uuid } = await anyActor(scratch);
    const awkward = JSON.stringify({ "a.b": "<i>{{c}}</i> [[1d6]]" });
    await store.update(uuid, { system: {}, slots: { edits: { s0: awkward } } });
    await store.update(uuid, { system: {}, slots: { edits: { s1: "{}" } } });
    const { s0, s1 } = store.slots(uuid, "edits");
    demand(s0 === awkward && s1 === "{}", "one slot to be written without altering another");
  },

  async ownership(scratch) {
    const actor = await anyActor(scratch);
    const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    await actor.update({ ownership: withRemovals({ [seats.me]: OBSERVER }) });
    demand(actor.ownership[seats.me] === OBSERVER && "default" in actor.ownership, "one user's level to be set alone");
    await actor.update({ ownership: withRemovals<typeof OBSERVER>({ [seats.me]: null }) });
    demand(!(seats.me in actor.ownership), "it to be removed");
  },

  async plannedIds(scratch) {
    const { uuid } = await anyActor(scratch);
    const _id = foundry.utils.randomID();
    const isThere = (): boolean => !!store.read(uuid)?.items.some((item) => item._id === _id);
    await store.createItem(uuid, { _id, name: "Rope", type: BELONGING, system: {} });
    demand(isThere(), "an Item to be created under the id given");
    await store.deleteItem(uuid, _id);
    demand(!isThere(), "it to be deleted");
  },

  async unlinkedTokens(scratch) {
    const base = await anyActor(scratch);
    const [first, second] = await scratch.twins(base);
    demand(first && second && first.uuid !== second.uuid, "each token's actor to have its own UUID");
    demand(actorAt(first.uuid)?.isToken, "that UUID to lead back to it");
    await store.update(first.uuid, { system: {}, slots: { edits: { s0: "{}" } } });
    const written = [first, second, base].map(({ uuid }) => "s0" in store.slots(uuid, "edits"));
    demand(written.join() === "true,false,false", "a write to reach that token alone");
  },

  async recap(scratch) {
    const [_id, typed] = [foundry.utils.randomID(), asInertText("[[1d6]] @UUID[Actor.none]{None} https://example.com")];
    const entry = await scratch.journal({ ...recapData("Recap", `<p>${typed}</p>`), _id });
    const content = entry.pages.contents[0]?.text.content;
    demand(entry.id === _id && content, "a journal entry to be created with its page, under the id given");
    demand(
      game.users.contents.every((user) => entry.testUserPermission(user, "OBSERVER")),
      "everyone to be let read it",
    );
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
    demand(!enriched.includes("<a"), "typed text to gain no link or roll");
  },

  async dice() {
    const { faces, proof = "" } = await host.roll({ count: 2, sides: 6, bonus: -1, secret: true });
    const [first = 0, second = 0] = faces;
    demand(faces.length === 2 && faces.every((face) => face >= 1 && face <= 6), "two faces of a d6");
    demand(Roll.fromJSON(proof).total === first + second - 1, "the Roll to survive as JSON");
    demand(ROLL_MODES.includes(selectedRollMode()), "a known roll mode");
  },

  async sheets(scratch) {
    for (const type of game.documentTypes.Actor.filter(isOurs)) {
      await withSheet((type === "table" ? findTable() : undefined) ?? (await scratch.actor({ type })));
    }
    const owner = await anyActor(scratch);
    for (const type of game.documentTypes.Item.filter(isOurs)) {
      const [item] = await owner.createEmbeddedDocuments("Item", [{ name: type, type }]);
      demand(item, `a ${type} to be created`);
      await withSheet(item);
    }
  },

  async typing(scratch) {
    const actor = await anyActor(scratch);
    await withSheet(actor, async (sheet) => {
      const name = sheet.querySelector<HTMLInputElement>('input[name="name"]');
      demand(name, "a name field");
      demand(sheet.querySelector("prose-mirror:defined"), "Foundry's rich text editor");
      name.focus();
      name.value = "Half a na";
      await actor.update({ img: "systems/primrose/icons/swap-bag.svg" });
      await eventually(() => sheet.querySelector('img[src$="swap-bag.svg"]'), "the sheet to be redrawn");
      demand(name.isConnected && name.value === "Half a na", "the typing to survive");
      name.dispatchEvent(new Event("change", { bubbles: true }));
      await eventually(() => actor.name === "Half a na", "the changed field to be saved");
    });
  },

  async editor(scratch) {
    const actor = await anyActor(scratch);
    await withSheet(actor, async (sheet) => {
      const editor = sheet.querySelector("prose-mirror");
      const page = (): Element | null | undefined => editor?.querySelector('[contenteditable="true"]');
      Object.assign(editor ?? {}, { open: true });
      await eventually(page, "the editor to open");
      page()?.append(Object.assign(document.createElement("p"), { textContent: "Half a sen" }));
      await actor.update({ name: "Redrawn" });
      await eventually(() => sheet.querySelector('input[value="Redrawn"]'), "the sheet to be redrawn");
      demand(page()?.isConnected, "the editor to stay open");
    });
    await eventually(() => JSON.stringify(actor._source.system).includes("Half a sen"), "closing the sheet to save it");
  },
};

export const playerChecks: Checks<Stage> = {
  playerDeskWrites: deskWrites,
  playerPacks,

  playerRights({ own, other }) {
    const { user } = game;
    demand(own.canUserModify(user, "update"), "her to be allowed to write her own character");
    demand(!other.canUserModify(user, "update"), "her not to be allowed to write another's");
    demand(!game.users.activeGM?.canUserModify(user, "update"), "her not to be allowed to write another User");
  },

  async playerSheet({ own }) {
    await withSheet(own, (sheet) => {
      demand(!sheet.querySelector('[data-notes="gm"]'), "no GM's notes on her sheet");
    });
  },
};
