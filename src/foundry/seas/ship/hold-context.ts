import { spanInWords, timeInWords, UNITS } from "../../../rules/common/clock.ts";
import type { Held } from "../../../rules/common/items.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { inCopper, moneyInWords } from "../../../rules/old-school/money.ts";
import { goodsAmong, isAimed, isEaten, isSpoiled, spoilsAt, type Good } from "../../../rules/seas/good.ts";
import { cargoOf, slotsOf, slotsUsed, type Cargo } from "../../../rules/seas/hold.ts";
import { isFresh } from "../../../rules/seas/lotus.ts";
import { SHIP, type Ship } from "../../../rules/seas/ship.ts";
import { byName } from "../../common/words.ts";
import { rulesInForce } from "../../old-school/settings.ts";

/** Slots past her capacity are drawn too, up to this many. */
const MOST_OVER = 20;
const SLOTS_ABREAST = 10;

const PICTURES: Partial<Record<Cargo["kind"], string>> = {
  meals: "systems/primrose/icons/barrel.svg",
  timber: "systems/primrose/icons/planks.svg",
  ammunition: "systems/primrose/icons/cannon-ball.svg",
  gear: "systems/primrose/icons/knapsack.svg",
};

function filledSlots(cargo: Cargo, most: number): object[] {
  const { kind, name, img = PICTURES[kind], count, perSlot } = cargo;
  return Array.from({ length: Math.min(slotsOf(cargo), most) }, (_, index) => {
    const held = Math.min(perSlot, count - index * perSlot);
    const hint = perSlot > 1 ? say("PRIMROSE.Hold.Slot", { name, held, perSlot }) : name;
    return { kind, img, hint, held: perSlot > 1 && held };
  });
}

function slots(doc: Doc, { capacity }: Ship): object[] {
  const most = capacity + MOST_OVER;
  const filled = cargoOf(doc).flatMap((cargo) => filledSlots(cargo, most));
  const length = Math.min(most, Math.max(capacity, filled.length));
  return Array.from({ length }, (_, index) => ({ ...filled[index], isOver: index >= capacity }));
}

/** To the hour, until only an hour is left. */
function timeLeft(good: Good, time: number): object | undefined {
  if (!good.keeps) return undefined;
  const left = spoilsAt(good) - time;
  const span = spanInWords(left > UNITS.hours ? left - (left % UNITS.hours) : left);
  return {
    text: left > 0 ? say("PRIMROSE.Timed.When.left", { span }) : say("PRIMROSE.Hold.Spoiled"),
    hint: say("PRIMROSE.Hold.KeepsUntil", { time: timeInWords(spoilsAt(good)) }),
    percent: Math.min(100, Math.max(0, Math.round((100 * left) / (good.keeps * UNITS.days)))),
    isShort: left <= UNITS.days,
  };
}

export function goodTags(good: Good): Text[] {
  const rules = rulesInForce();
  const worth = moneyInWords(inCopper(good.worth, rules), rules);
  return [
    ...(good.food ? [say("PRIMROSE.Good.Tag.Food")] : []),
    ...(good.effect === "none" ? [] : [say(`PRIMROSE.GoodForm.Effect.${good.effect}`)]),
    ...(good.worth ? [say("PRIMROSE.Good.Tag.Worth", { worth })] : []),
    say("PRIMROSE.Good.Tag.PerSlot", { count: good.perSlot }),
  ];
}

function stackRow({ _id: id, name, img, system }: Held<Good>, time: number): object {
  const isSound = system.quantity > 0 && !isSpoiled(system, time);
  const fresh = system.effect === "lotus" && isFresh(system, time) ? [say("PRIMROSE.Good.Tag.Fresh")] : [];
  return {
    ...{ id, name, img, quantity: system.quantity },
    tags: [...fresh, ...goodTags(system)],
    left: timeLeft(system, time),
    canEat: isSound && isEaten(system),
    canUse: isSound && isAimed(system),
  };
}

export function holdContext(doc: Doc, ship: Ship): object {
  const time = game.time.worldTime;
  const drawn = slots(doc, ship);
  const over = slotsUsed(doc) - ship.capacity;
  return {
    slots: drawn,
    columns: Math.max(1, Math.min(drawn.length, SLOTS_ABREAST)),
    key: cargoOf(doc).map((cargo) => ({ name: cargo.name, kind: cargo.kind, slots: slotsOf(cargo) })),
    over: over > 0 && over,
    hasCompany: game.actors.some(({ type, uuid, visible }) => type === SHIP && visible && uuid !== doc.uuid),
    stacks: goodsAmong(doc)
      .sort((a, b) => byName(a, b) || a.system.gathered - b.system.gathered)
      .map((stack) => stackRow(stack, time)),
  };
}
