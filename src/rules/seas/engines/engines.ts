import * as v from "valibot";
import { wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { tableIn, type World } from "../../common/world.ts";

/** From left to right. */
export const LEVERS = ["will", "potential", "suffering", "growth", "life", "sin", "animism"] as const;
export const SETTINGS = ["low", "medium", "high"] as const;
export const FIRES = ["cold", "fuelled", "burning"] as const;

export type Lever = (typeof LEVERS)[number];
export type Setting = (typeof SETTINGS)[number];

export const STARTING_SETTINGS: Record<Lever, Setting> = {
  will: "medium",
  potential: "low",
  suffering: "medium",
  growth: "medium",
  life: "medium",
  sin: "medium",
  animism: "low",
};

export const ENGINES_ICON = "systems/primrose/icons/gyroscope.svg";

/** What the Table keeps under `engines`. */
export type Engines = {
  inRange: boolean;
  fire: (typeof FIRES)[number];
  levers: Record<Lever, { setting: Setting; revealed: boolean }>;
  /** One for each delver and setting under which she has rerolled. */
  rerolls: { id: string }[];
};

export function findEngines(world: World): { uuid: string; engines: Engines } | undefined {
  const table = tableIn(world);
  const engines = table?.system.engines as Engines | undefined;
  return table && engines && { uuid: table.uuid, engines };
}

export function requireEngines(play: Play): { uuid: string; engines: Engines } {
  const found = findEngines(play.draft);
  if (!found) throw new Refusal("PRIMROSE.Engines.Refused.NoTable");
  return found;
}

/** For whoever lays a hand on them. The GM may also work them while the party is far away. */
export function reachEngines(play: Play): Engines {
  const { engines } = requireEngines(play);
  if (!engines.inRange && !play.asker.isGM) throw new Refusal("PRIMROSE.Engines.Refused.OutOfRange");
  return engines;
}

/** Returns whether it made a difference. */
export function setOnEngines(play: Play, path: string, value: string | boolean): boolean {
  return !!play.draft.apply({ op: "set", uuid: requireEngines(play).uuid, path: `engines.${path}`, value });
}

/** Requests and markup know a lever only by its place, from 1, since its key would give it away. */
export const leverPlace = v.pipe(
  wholeNumber(1, LEVERS.length),
  v.transform((place) => LEVERS[place - 1] as Lever),
);

export function placeOf(lever: Lever): number {
  return LEVERS.indexOf(lever) + 1;
}

export function leverName(lever: Lever): Text {
  return say(`PRIMROSE.Engines.Lever.${lever}.Name`);
}

export function settingName(setting: Setting): Text {
  return say(`PRIMROSE.Engines.Setting.${setting}`);
}

export function meaningOf(lever: Lever, setting: Setting): Text {
  return say(`PRIMROSE.Engines.Lever.${lever}.${setting}`);
}

/** "Speed of Life at High". */
export function leverAt(lever: Lever, setting: Setting): Text {
  return say("PRIMROSE.Engines.LeverAt", { lever: leverName(lever), setting: settingName(setting) });
}
