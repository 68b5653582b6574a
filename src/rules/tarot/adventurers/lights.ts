import * as v from "valibot";
import { line } from "../../common/input.ts";
import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { liftDarkness } from "../crawl/darkness.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { givesLight } from "../weapons/fittings.ts";
import { ownGear } from "./packing.ts";
import { obstacleTo } from "./slots.ts";
import { lotOf, singleOut, transfer, useUp } from "./stacks.ts";

/** One that is in her pack comes out, to her hand if she has one free. */
function takeOut(play: Play, doc: Doc, light: Held<Gear>): Held<Gear> {
  if (light.system.at !== "pack") return singleOut(play, doc, light);
  const quantity = lotOf(light.system);
  const at = (["hand", "belt"] as const).find((place) => !obstacleTo(doc, { ...light.system, quantity }, place));
  if (!at) throw new Refusal("PRIMROSE.Packing.Refused.NoHand", { name: doc.name, item: light.name });
  return transfer(play, doc, doc, light, quantity, at);
}

function refill(play: Play, doc: Doc, light: Held<Gear>): void {
  const { uses, flickers } = light.system;
  if (uses) {
    const fuel = gearOf(doc).find(({ system }) => system.slug === uses && isUsable(system));
    if (!fuel) throw new Refusal("PRIMROSE.Packing.Refused.NoFuel", { name: doc.name, item: light.name });
    useUp(play, doc, fuel);
    play.note(say("PRIMROSE.Packing.Note.Filled", { name: doc.name, item: light.name, fuel: fuel.name }), doc);
  }
  addToItem(play, doc, light, "flickers.value", flickers.max);
}

export function kindle(play: Play, doc: Doc, item: Held<Gear>): void {
  const light = takeOut(play, doc, item);
  if (light.system.flickers.max && !light.system.flickers.value) refill(play, doc, light);
  setOnItem(play, doc, light, "lit", true);
  play.note(say("PRIMROSE.Packing.Note.Lit", { name: doc.name, item: item.name }), doc);
  liftDarkness(play);
}

export const setLit = defineProcedure(v.object({ item: line, lit: v.boolean() }), {
  id: "tarot.setLit",

  start(play, { item: id, lit }) {
    const [doc, item] = ownGear(play, id);
    const values = { name: doc.name, item: item.name };
    if (item.system.lit === lit) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", values);
    if (lit && (!givesLight(item.system) || !isUsable(item.system)))
      throw new Refusal("PRIMROSE.Packing.Refused.Useless", values);
    if (lit) kindle(play, doc, item);
    else {
      setOnItem(play, doc, item, "lit", false);
      play.note(say("PRIMROSE.Packing.Note.PutOut", values), doc);
    }
    return item.name;
  },
});
