import { monsterOf } from "../../../rules/old-school/monster.ts";
import { forgetPasses, isStillFighting } from "../../../rules/old-school/monsters/morale.ts";
import { initiativeOf } from "../../../rules/old-school/monsters/sides.ts";
import { turnOrderOf } from "../../common/combat.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { listen } from "../../common/ledger/news.ts";
import { Queue } from "../../common/queue.ts";
import { registerSwitch } from "../../common/switches.ts";
import { inBackground } from "../../common/words.ts";
import { fighterOf, rollOf, rollsOf, roundOf, sideOf } from "./combatants.ts";
import { sideOrder } from "./side-order.ts";

/** The sides' rolls live on the Table, and the tracker only mirrors them. One tab of the active GM keeps it in step. */

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.rollEachRound": boolean;
  }
}

const writing = new Queue();
let isQueued = false;

function isKeeper(): boolean {
  return game.user.isActiveGM && ledger().isWritingTab;
}

/** Only what has a new basis is written, so a number that was typed by hand stands until her side rolls again. */
function corrections(combat: Combat.Implementation): Combatant.UpdateData[] {
  const rolls = rollsOf(combat);
  return combat.combatants.contents.flatMap((combatant) => {
    const [side, roll] = [sideOf(combatant), rollOf(rolls, combatant)];
    const initiative = roll ? initiativeOf(fighterOf(combatant), roll) : null;
    const basis = [roundOf(combat).round, side, roll?.id, initiative].join(" ");
    if (combatant.flags.primrose?.basis === basis) return [];
    return [{ _id: combatant.id, initiative, flags: { primrose: { basis, side, face: roll?.face ?? 0 } } }];
  });
}

function firstTurn({ turns }: Combat.Implementation): number {
  return Math.max(
    0,
    turns.findIndex(({ isDefeated }) => !isDefeated),
  );
}

/** Foundry keeps the turn with whoever has it. Until anyone has acted, it belongs to whoever is now first. */
async function mirror(combat: Combat.Implementation): Promise<void> {
  const updates = corrections(combat);
  if (!updates.length) return;
  const { round } = combat;
  const isAtTop = combat.started && (combat.turn ?? 0) <= firstTurn(combat);
  await combat.updateEmbeddedDocuments("Combatant", updates);
  if (isAtTop && combat.round === round) await combat.update({ turn: firstTurn(combat) });
}

function keepInStep(): void {
  if (isQueued || !game.combats.size || !isKeeper()) return;
  isQueued = true;
  inBackground(
    writing.run(async () => {
      isQueued = false;
      for (const combat of game.combats.filter((each) => turnOrderOf(each) === sideOrder)) await mirror(combat);
    }),
  );
}

async function rollForEveryone(combat: Combat.Implementation): Promise<void> {
  const rolls = rollsOf(combat);
  await sideOrder.roll(
    combat,
    combat.combatants.filter((combatant) => !rollOf(rolls, combatant)),
  );
}

async function endEncounter({ combatants }: Combat.Implementation): Promise<void> {
  for (const doc of combatants.contents.flatMap((combatant) => fighterOf(combatant) ?? [])) {
    if (monsterOf(doc)?.moralePasses && isStillFighting(doc)) await ledger().start(forgetPasses, doc.uuid, {});
  }
}

export function registerRoundSetting(): void {
  registerSwitch("old-school", "rollEachRound", {
    name: "PRIMROSE.Initiative.EachRound.Name",
    hint: "PRIMROSE.Initiative.EachRound.Hint",
  });
}

export function followCombats(): void {
  listen(keepInStep);
  Hooks.on("createCombat", keepInStep);
  Hooks.on("createCombatant", keepInStep);
  Hooks.on("updateToken", (_token, changed) => {
    if ("disposition" in changed) keepInStep();
  });
  Hooks.on("updateCombat", (combat, changed) => {
    keepInStep();
    const isDue = "round" in changed && combat.started && game.settings.get("primrose", "rollEachRound");
    if (isDue && isKeeper() && turnOrderOf(combat) === sideOrder) inBackground(rollForEveryone(combat));
  });
  Hooks.on("deleteCombat", (combat) => {
    if (isKeeper()) inBackground(endEncounter(combat));
  });
  keepInStep();
}
