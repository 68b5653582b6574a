import * as v from "valibot";
import { line } from "../../common/input.ts";
import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, refuseWith, say, type Phrase } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { ownGear } from "../adventurers/packing.ts";
import { useUp } from "../adventurers/stacks.ts";
import { ammunitionFor } from "../challenge/arms.ts";
import type { Way } from "../challenge/move.ts";
import { challengeIn, figureIn, figuresIn, type Figure } from "../challenge/state.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";

/** Weapons that count their own shots. */

const [MAGAZINE, POWDER_ROUNDS] = [12, 3];

export function capacityOf(gear: Gear): number {
  const each = hasTrait(gear, "powder") ? 1 : hasTrait(gear, "magazine") || hasTrait(gear, "pouch") ? MAGAZINE : 0;
  return hasTrait(gear, "brace") ? 2 * each : each;
}

export function shotsIn(gear: Gear): number {
  return Math.max(0, capacityOf(gear) - gear.charge.fired);
}

export function mayReload(gear: Gear): boolean {
  return gear.charge.fired > 0 && (hasTrait(gear, "magazine") || hasTrait(gear, "powder"));
}

export function obstacleIfEmpty(_by: Figure, { name, system }: Held<Gear>): Phrase | undefined {
  const key = mayReload(system) ? "PRIMROSE.Challenge.Refused.Unloaded" : "PRIMROSE.Arms.Refused.NoBullets";
  return shotsIn(system) ? undefined : say(key, { item: name });
}

export function spendShot(play: Play, { doc }: Figure, weapon: Held<Gear>): void {
  addToItem(play, doc, weapon, "charge.fired", 1);
  const values = { item: weapon.name, left: shotsIn(weapon.system) - 1, capacity: capacityOf(weapon.system) };
  play.note(say("PRIMROSE.Arms.Note.Fired", values), doc);
}

/** Nobody need stock a denizen. */
export function obstacleIfUnsupplied(doc: Doc, weapon: Held<Gear>): Phrase | undefined {
  const isOut = !!weapon.system.uses && !!adventurerOf(doc) && !ammunitionFor(doc, weapon);
  return isOut ? say("PRIMROSE.Challenge.Refused.NoAmmunition", { name: doc.name, item: weapon.name }) : undefined;
}

export function spendSupply(play: Play, doc: Doc, weapon: Held<Gear>): void {
  const supply = ammunitionFor(play.require(doc.uuid), weapon);
  if (!supply) return;
  useUp(play, doc, supply);
  play.note(
    say("PRIMROSE.Arms.Note.Uses", { name: doc.name, item: supply.name, left: supply.system.quantity - 1 }),
    doc,
  );
}

export function magazineWay(doc: Doc, weapon: Held<Gear>): Way | undefined {
  if (!weapon.system.charge.fired) return undefined;
  return { id: weapon._id, label: weapon.name, obstacle: obstacleIfUnsupplied(doc, weapon) };
}

export function refill(play: Play, doc: Doc, weapon: Held<Gear>): void {
  const { fired, rammed } = weapon.system.charge;
  spendSupply(play, doc, weapon);
  addToItem(play, doc, weapon, "charge.fired", -fired);
  addToItem(play, doc, weapon, "charge.rammed", -rammed);
  play.note(say("PRIMROSE.Arms.Note.Loaded", { name: doc.name, item: weapon.name }), doc);
}

export function ramrodWay(_doc: Doc, { _id, name, system }: Held<Gear>, world: World): Way | undefined {
  const { fired, rammed, deal } = system.charge;
  if (!fired) return undefined;
  const values = { item: name, step: rammed + 1, steps: POWDER_ROUNDS };
  const obstacle = deal === challengeIn(world)?.deal ? say("PRIMROSE.Arms.Refused.OnceARound", values) : undefined;
  return { id: _id, label: say("PRIMROSE.Arms.Ramming", values), obstacle };
}

/** One of the three rounds. A brace is loaded a pistol at a time. */
export function ram(play: Play, doc: Doc, weapon: Held<Gear>): void {
  const { rammed } = weapon.system.charge;
  const isDone = rammed + 1 >= POWDER_ROUNDS;
  setOnItem(play, doc, weapon, "charge.deal", challengeIn(play.draft)?.deal ?? "");
  addToItem(play, doc, weapon, "charge.rammed", isDone ? -rammed : 1);
  if (!isDone) return;
  addToItem(play, doc, weapon, "charge.fired", -1);
  play.note(say("PRIMROSE.Arms.Note.Loaded", { name: doc.name, item: weapon.name }), doc);
}

/** After a Challenge. A pack that still has shots in it is not thrown away unasked. */
export function reloadAll(play: Play): void {
  for (const { doc } of figuresIn(play.draft))
    for (const weapon of gearOf(doc).filter(({ system }) => isUsable(system) && mayReload(system))) {
      const wastes = !!weapon.system.uses && shotsIn(weapon.system) > 0;
      if (!wastes && !obstacleIfUnsupplied(play.require(doc.uuid), weapon)) refill(play, doc, weapon);
    }
}

export const reloadAtLeisure = defineProcedure(v.object({ item: line }), {
  id: "tarot.reloadAtLeisure",

  start(play, { item }) {
    const [doc, weapon] = ownGear(play, item);
    const [values, obstacle] = [{ name: doc.name, item: weapon.name }, obstacleIfUnsupplied(doc, weapon)];
    if (!mayReload(weapon.system)) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", values);
    if (figureIn(play.draft, doc.uuid)) throw new Refusal("PRIMROSE.Arms.Refused.Fighting", values);
    refuseWith(obstacle);
    refill(play, doc, weapon);
    return weapon.name;
  },
});
