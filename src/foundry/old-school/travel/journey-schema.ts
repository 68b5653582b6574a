import { GAITS, PLACES, TERRAINS } from "../../../rules/old-school/travel/journey.ts";
import { count, flag, group, oneOf, text, whole } from "../../common/fields.ts";

export const journeySchema = () =>
  group({
    place: oneOf(PLACES, "dungeon"),
    gait: oneOf(GAITS, "careful"),
    terrain: oneOf(TERRAINS, "clear"),
    turns: count(),
    sinceRest: count(),
    rooms: count(),
    hexes: count(),
    feet: count(),
    miles: count(),
  });

export const refereeSchema = () =>
  group({ dungeon: text(), wilds: text(), chance: whole(0, { min: 0, max: 6 }), leads: flag() });
