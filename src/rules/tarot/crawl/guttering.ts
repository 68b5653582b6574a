import type { Option } from "../../common/choice.ts";
import { addToItem, requireAmong, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { kindle } from "../adventurers/lights.ts";
import { useUp } from "../adventurers/stacks.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { fallDark, flamesOf } from "./darkness.ts";
import { guildIn } from "./state.ts";

const GO_WITHOUT = "without";

/** Returns whether it went out. A lantern is left empty, and a torch leaves nothing. */
function flicker(play: Play, doc: Doc, light: Held<Gear>): boolean {
  const { flickers, uses, quantity } = light.system;
  const left = flickers.value + addToItem(play, doc, light, "flickers.value", -1);
  const values = { name: doc.name, item: light.name, left };
  play.note(say(left ? "PRIMROSE.Crawl.Note.Flickers" : "PRIMROSE.Crawl.Note.Out", values), doc);
  if (left) return false;
  setOnItem(play, doc, light, "lit", false);
  if (uses) return true;
  if (quantity > 1) addToItem(play, doc, light, "flickers.value", flickers.max);
  useUp(play, doc, light);
  return true;
}

/** One of each kind that she could light now. */
function sparesOf(doc: Doc): Option[] {
  const usable = gearOf(doc).filter(({ system }) => isUsable(system));
  const hasFuel = ({ flickers, uses }: Gear): boolean =>
    flickers.value > 0 || !uses || usable.some(({ system }) => system.slug === uses);
  const spares = usable.filter(({ system }) => system.kind === "light" && !system.lit && hasFuel(system));
  return spares
    .filter(({ name }, index) => spares.findIndex((other) => other.name === name) === index)
    .map(({ _id, name, system }) => {
      const isEmpty = system.uses && !system.flickers.value;
      return { id: _id, label: say(isEmpty ? "PRIMROSE.Crawl.Refill" : "PRIMROSE.Crawl.Relight", { item: name }) };
    });
}

export const relight = defineSequel<Ref>("tarot.relight", (play, who, { option }) => {
  const doc = play.find(who);
  if (doc && option !== GO_WITHOUT) kindle(play, doc, requireAmong(gearOf(doc), option, doc));
  fallDark(play);
});

/** Returns whether she had anything to light. */
function askToRelight(play: Play, doc: Doc): boolean {
  const spares = isDown(doc) ? [] : sparesOf(doc);
  if (!spares.length) return false;
  play.ask({
    prompt: say("PRIMROSE.Crawl.RelightPrompt"),
    choosers: [refTo(doc)],
    wants: "one",
    options: [...spares, { id: GO_WITHOUT, label: say("PRIMROSE.Crawl.GoWithout") }],
    next: relight.with(refTo(doc)),
  });
  return true;
}

/** Every flame in the guild loses a flicker. A light that has no flickers to count never runs down. */
export function gutter(play: Play): void {
  const asked: boolean[] = [];
  const burning = guildIn(play.draft).filter((doc) => flamesOf(doc).length);
  if (!burning.length) play.note(say("PRIMROSE.Crawl.Note.NoFlames"));
  for (const doc of burning) {
    const wentOut = flamesOf(doc).map((light) => light.system.flickers.max > 0 && flicker(play, doc, light));
    if (wentOut.includes(true)) asked.push(askToRelight(play, play.require(doc.uuid)));
  }
  // The dark waits while someone is reaching for the next torch.
  if (asked.length && !asked.includes(true)) fallDark(play);
}
