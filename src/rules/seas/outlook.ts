import { ifAny, ifNamed } from "../common/gains.ts";
import { present, toneOfShare, type Outlook, type Tag, type Timer } from "../common/outlook.ts";
import { say } from "../common/text.ts";
import { goodsAmong, spoilsAt } from "./good.ts";
import { slotsUsed } from "./hold.ts";
import { SEA, seaOf } from "./sea.ts";
import { isWrecked, SHIP, shipIn } from "./ship.ts";
import { lotInWords } from "./stow.ts";

export const outlook: Outlook = {
  game: "old-school",
  cast: { [SHIP]: "group" },

  glance(_view, doc) {
    const ship = shipIn(doc);
    if (!ship) return undefined;
    const { hull, inPort, distance, maelstrom, haunting } = ship;
    const [used, aboard] = [slotsUsed(doc), ship.crew.length + ship.hands.count];
    return {
      calling: inPort ? say("PRIMROSE.Glance.InPort") : (seaOf(doc)?.name ?? say("PRIMROSE.Glance.AtSea")),
      gauges: [
        { label: say("PRIMROSE.Glance.Hull"), value: hull.value, max: hull.max, shape: "bar", tone: toneOfShare(hull) },
        { label: say("PRIMROSE.Tab.hold"), value: used, max: ship.capacity, shape: "bar" },
      ],
      readings: present([
        { label: say("PRIMROSE.Field.meals"), value: ship.meals, hint: say("PRIMROSE.Glance.MealsHint", { aboard }) },
        distance > 0 && { label: say("PRIMROSE.Glance.Miles"), value: distance, hint: say("PRIMROSE.Field.distance") },
      ]),
      tags: present<Tag>([
        isWrecked(ship) && { text: say("PRIMROSE.Glance.Wrecked"), tone: "bad" },
        maelstrom.stage === "caught" && { text: say("PRIMROSE.Glance.Caught"), tone: "bad" },
        haunting.isOn && { text: say("PRIMROSE.Glance.Haunted"), tone: "mixed" },
      ]),
    };
  },

  timers(_view, doc) {
    const perishing = goodsAmong(doc).filter(({ system }) => system.keeps > 0 && system.quantity > 0);
    const sick = say("PRIMROSE.Glance.SickHand");
    return [
      ...perishing.map((item): Timer => {
        const { quantity, gathered } = item.system;
        const what = lotInWords(item, quantity);
        return { id: item._id, what, from: gathered, at: spoilsAt(item.system), event: "spoils", fallsDue: true };
      }),
      ...(shipIn(doc)?.sickHands ?? []).map(({ id, dies }): Timer => ({
        id,
        what: sick,
        at: dies,
        event: "begins",
        fallsDue: true,
      })),
    ];
  },

  retell: (_view, _doc, gains) => [
    ifAny("PRIMROSE.Recap.Sailed", Math.round(gains.lost("distance"))),
    ifNamed("PRIMROSE.Recap.Seas", gains.items([SEA]).got),
    ifAny("PRIMROSE.Recap.Hull", gains.lost("hull.value")),
    gains.settings("maelstrom.stage").at(-1) === "free" && say("PRIMROSE.Recap.Escaped"),
    gains.settings("inPort").at(-1) === true && say("PRIMROSE.Recap.Port"),
  ],

  // What falls due is offered only once, so its card is kept even in port.
  underWay({ world }, { procedure, home, isAwaited }) {
    const isAtSea = shipIn(world.read(home.uuid))?.inPort === false;
    return procedure.startsWith("seas.") && (isAwaited || isAtSea) ? say("PRIMROSE.Night.UnderWay.voyage") : undefined;
  },
};
