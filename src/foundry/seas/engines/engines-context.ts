import { mortalOf } from "../../../rules/common/hazards.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { delverOf } from "../../../rules/old-school/delver.ts";
import { abilityDice, abilityDiceInWords } from "../../../rules/old-school/outfit/ability-dice.ts";
import { PARTY } from "../../../rules/old-school/party.ts";
import { FUELS, RING_DAMAGE } from "../../../rules/seas/engines/brazier.ts";
import {
  findEngines,
  leverName,
  LEVERS,
  meaningOf,
  placeOf,
  settingName,
  SETTINGS,
  type Engines,
  type Lever,
} from "../../../rules/seas/engines/engines.ts";
import { hasRerolled, isRerollKnown } from "../../../rules/seas/engines/reroll.ts";
import { SHIP } from "../../../rules/seas/ship.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { rulesInForce } from "../../old-school/settings.ts";

export function currentEngines(): Engines | undefined {
  return findEngines(ledger().context.world)?.engines;
}

/** The living characters for whom this user may act. */
function characters(): Doc[] {
  return acquaintances()
    .filter(({ actor, type }) => actor.isOwner && type !== SHIP && type !== PARTY)
    .filter(({ actor }) => actor.hasPlayerOwner || actor.isToken || actor.prototypeToken.actorLink)
    .map(({ actor }) => docOf(actor))
    .filter((doc) => !mortalOf(ledger().context, doc)?.isDead(doc));
}

/** Until she chooses, a player acts as her own character, and a GM as nobody. */
export function actingCharacter(chosen: string | undefined): Doc | undefined {
  const all = characters();
  if (chosen !== undefined) return all.find(({ uuid }) => uuid === chosen);
  return game.user.isGM ? undefined : (all.find(({ uuid }) => uuid === game.user.character?.uuid) ?? all[0]);
}

/** A lever that this user does not know has no name or meaning here, so none can reach the page. */
function leverContext({ levers }: Engines, lever: Lever): { isKnown: boolean } & Record<string, unknown> {
  const { setting, revealed } = levers[lever];
  const isKnown = revealed || game.user.isGM;
  const notches = SETTINGS.toReversed().map((id) => ({
    id,
    label: settingName(id),
    isSet: id === setting,
    hint: isKnown && meaningOf(lever, id),
  }));
  const known = isKnown && { name: leverName(lever), meaning: meaningOf(lever, setting) };
  return { place: placeOf(lever), setting, settingName: settingName(setting), revealed, isKnown, notches, ...known };
}

function rerollContext(engines: Engines, doc: Doc | undefined): object | undefined {
  if (!doc || !delverOf(doc) || !isRerollKnown(engines)) return undefined;
  const isSpent = hasRerolled(engines, doc);
  const values = { name: doc.name, dice: abilityDiceInWords(abilityDice(ledger().context, rulesInForce())) };
  return {
    isSpent,
    text: say(isSpent ? "PRIMROSE.Engines.Refused.Rerolled" : "PRIMROSE.Engines.Reroll.Offer", values),
  };
}

export function enginesContext(chosen: string | undefined): object {
  const [engines, { isGM }] = [currentEngines(), game.user];
  if (!engines || !(engines.inRange || isGM)) return { isFarAway: true };
  const { fire, inRange } = engines;
  const acting = actingCharacter(chosen);
  const levers = LEVERS.map((lever) => leverContext(engines, lever));
  const isRunning = fire === "burning";
  return {
    isGM,
    fire,
    inRange,
    levers,
    known: levers.filter(({ isKnown }) => isKnown),
    isAllRevealed: LEVERS.every((lever) => engines.levers[lever].revealed),
    isSeized: !isRunning && !isGM,
    state: say(`PRIMROSE.Engines.State.${fire}`),
    leverHint: say(`PRIMROSE.Engines.Hint.${isRunning ? "running" : isGM ? "preparing" : "seized"}`),
    fuels: FUELS.map((id) => ({ id, label: say(`PRIMROSE.Engines.Fuel.With.${id}`) })),
    ringDamage: RING_DAMAGE,
    characters: characters().map(({ uuid, name }) => ({ uuid, name, isChosen: uuid === acting?.uuid })),
    reroll: rerollContext(engines, acting),
  };
}
