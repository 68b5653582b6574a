import { timeInWords } from "../../../rules/common/clock.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { MAX_MODIFIER } from "../../../rules/old-school/modifiers.ts";
import { MAX_STRIKES } from "../../../rules/old-school/monster.ts";
import { textOf } from "../../../rules/seas/log.ts";
import { MAX_CAPACITY, STORES, VESSELS, type Ship } from "../../../rules/seas/ship.ts";
import { named } from "../../common/windows/form-controls.ts";
import { Form } from "../form.ts";
import { MAX_FIGURE } from "./readings.ts";

/** Newest first, with the lines of one moment together in the order that they were written. */
export function logContext({ log }: Ship): object[] {
  const moments: { time: number; lines: object[] }[] = [];
  for (const line of log.filter(({ secret }) => game.user.isGM || !secret)) {
    if (moments[0]?.time !== line.time) moments.unshift({ time: line.time, lines: [] });
    moments[0]?.lines.push({ text: textOf(line), isSecret: line.secret });
  }
  return moments.map(({ time, lines }) => ({ when: timeInWords(time), lines }));
}

export function fittingsContext({ system }: Doc): object[] {
  const form = new Form(system, "PRIMROSE.Ship.Fitting.");
  const sections = {
    vessel: [
      form.select("vessel", named(VESSELS, "PRIMROSE.Ship.Vessel.")),
      form.number("speed", 0, MAX_FIGURE),
      form.number("capacity", 0, MAX_CAPACITY),
      form.number("hull.mend", 1, MAX_FIGURE),
      form.dice("dice.fishing"),
      form.dice("dice.rest"),
    ],
    cannon: [
      form.number("cannon.guns", 0, MAX_STRIKES),
      form.number("cannon.bonus", -MAX_MODIFIER, MAX_MODIFIER),
      form.dice("cannon.damage"),
    ],
    prices: STORES.map((store) => form.fraction(`prices.${store}`, 0, MAX_FIGURE)),
  };
  return Object.entries(sections).map(([id, controls]) => ({
    id,
    controls,
    title: say(`PRIMROSE.Ship.Section.${id}`),
  }));
}
