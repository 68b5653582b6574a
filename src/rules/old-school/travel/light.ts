import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { SPANS, spanInWords, timeInWords } from "../../common/clock.ts";
import { line } from "../../common/input.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import { clamp } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { requireAwake } from "../fighter.ts";
import { carriedBy, gearOf, type Carried, type Gear } from "../items.ts";
import { useUp } from "../supplies.ts";

const TORCH = "systems/primrose/icons/torch.svg";

/** It is read against the world clock, so nothing has to end it. */
export type Light = {
  id: string;
  /** The id of the Item that it was lit from. */
  item: string;
  name: string;
  /** In feet. */
  radius: number;
  start: number;
  /** In seconds. With 0 it needs no fuel, and never runs out. */
  length: number;
  /** Once it is put out, `length` is what was saved. */
  lit: boolean;
  /** It burns in its Item, and so shines only while she has that. A torch has left its bundle. */
  inLamp: boolean;
};

function stored({ system }: Doc): Light[] {
  return (system.lights ?? []) as Light[];
}

export function lightsOf(doc: Doc): Light[] {
  const hasLamp = (id: string): boolean => gearOf(doc).some(({ _id, system }) => _id === id && system.quantity > 0);
  return stored(doc).filter(({ inLamp, item }) => !inLamp || hasLamp(item));
}

/** A clock that is turned back past its lighting does not make it last longer. */
export function timeLeft({ start, length, lit }: Light, time: number): number {
  if (!length) return Infinity;
  return lit ? clamp(start + length - time, 0, length) : length;
}

export function isBurning(light: Light, time: number): boolean {
  return light.lit && timeLeft(light, time) > 0;
}

/** How far her brightest light reaches, or 0. */
export function radiusOf(doc: Doc, time: number): number {
  return Math.max(0, ...lightsOf(doc).map((light) => (isBurning(light, time) ? light.radius : 0)));
}

export function burntOutBetween(doc: Doc, from: number, to: number): Text[] {
  return lightsOf(doc)
    .filter((light) => isBurning(light, from) && !isBurning(light, to))
    .map(({ name }) => say("PRIMROSE.Light.Note.BurntOut", { name: doc.name, light: name }));
}

export function lampsOf(doc: Doc): Held<Gear>[] {
  return gearOf(doc).filter(({ system }) => system.use === "light");
}

/** The stacks that lighting it can draw on: its oil, or itself. */
export function fuelFor(doc: Doc, lamp: Held<Gear>): Held<Carried>[] {
  const { fuel } = lamp.system.light;
  const stacks = fuel ? carriedBy(doc).filter(({ system }) => system.slug === fuel) : [lamp];
  return lamp.system.quantity > 0 ? stacks.filter(({ system }) => system.quantity > 0) : [];
}

function burnsInside({ system: { light } }: Held<Gear>): boolean {
  return !!light.fuel || !light.turns;
}

/** Every lantern of the stack is already filled, whether it is burning or put out. */
export function isFilled(doc: Doc, lamp: Held<Gear>, time: number): boolean {
  const filled = lightsOf(doc).filter((light) => light.item === lamp._id && timeLeft(light, time) > 0);
  return burnsInside(lamp) && filled.length > 0 && filled.length >= lamp.system.quantity;
}

function discard(play: Play, { uuid }: Doc, entry: Light): void {
  play.draft.apply({ op: "removeEntry", uuid, path: "lights", entry });
}

function noteLit(play: Play, doc: Doc, { name, start, length }: Light): void {
  const values = { name: doc.name, light: name, span: spanInWords(length), time: timeInWords(start + length) };
  play.note(say(length ? "PRIMROSE.Light.Note.Lit" : "PRIMROSE.Light.Note.LitForGood", values), doc);
}

export const kindle = defineProcedure(v.object({ item: line }), {
  id: "old-school.kindle",

  start(play, { item }) {
    const doc = requireAwake(play, play.home.uuid);
    const { time } = play.draft;
    const lamp = requireAmong(lampsOf(doc), item, doc);
    const { turns, radius } = lamp.system.light;
    const names = { name: doc.name, light: lamp.name };
    if (isFilled(doc, lamp, time)) throw new Refusal("PRIMROSE.Light.Refused.Filled", names);
    const [fuel] = fuelFor(doc, lamp);
    if (!fuel) throw new Refusal("PRIMROSE.Light.Refused.NoFuel", names);

    for (const spent of stored(doc).filter((light) => !timeLeft(light, time))) discard(play, doc, spent);
    const burning = { start: time, length: turns * SPANS.turn, lit: true, inLamp: burnsInside(lamp) };
    const entry: Light = { id: play.newId(), item, name: lamp.name, radius, ...burning };
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "lights", entry });
    noteLit(play, doc, entry);
    if (turns) {
      useUp(play, doc, fuel);
      play.note(say("PRIMROSE.Light.Note.Used", { item: fuel.name, left: fuel.system.quantity - 1 }), doc);
    }
    return announce(
      play,
      say("PRIMROSE.Light.Title"),
      lamp.img ?? TORCH,
      say("PRIMROSE.Light.Reach", { ...names, radius }),
    );
  },

  describe: describeAnnouncement,
});

export const TENDINGS = ["douse", "relight", "discard"] as const;

/** A light that is put out keeps the time that it had left. */
export const tendLight = defineProcedure(v.object({ light: line, how: v.picklist(TENDINGS) }), {
  id: "old-school.tendLight",

  start(play, { light: id, how }) {
    const doc = play.require(play.home.uuid);
    const { time } = play.draft;
    const light = lightsOf(doc).find((candidate) => candidate.id === id);
    const left = light ? timeLeft(light, time) : 0;
    if (!light || (how !== "discard" && (!left || light.lit === (how === "relight")))) {
      throw new Refusal("PRIMROSE.Light.Refused.Changed", { name: doc.name });
    }
    const next = { ...light, start: time, length: light.length && left, lit: how === "relight" };
    if (how === "discard") discard(play, doc, light);
    else play.draft.putEntry(doc.uuid, "lights", next);
    if (how === "relight") noteLit(play, doc, next);
    else play.note(say(`PRIMROSE.Light.Note.${how}`, { name: doc.name, light: light.name }), doc);
    return say("PRIMROSE.Light.Title");
  },
});
