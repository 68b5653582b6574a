import type { Field, Option, Answer } from "../../common/choice.ts";
import type { Play, Story } from "../../common/play.ts";
import type { Doc } from "../../common/world.ts";

/** What a camp remembers of each who is there. */
export const [ACTED, PATROLS, FED, UNFED] = ["acted", "patrols", "fed", "unfed"];

/** One way of doing a Camp Action, such as the guild-mate to talk with. */
export type Way = Option & { take(play: Play, values: Answer["values"]): void | Promise<void> };

export type Campfire = { doc: Doc; mates: Doc[]; story: Story };

export interface CampAction {
  id: string;
  /** It needs stealth, quiet or long concentration. */
  quiet?: boolean;
  /** With none she cannot do it, and with several she is asked which. */
  ways(camp: Campfire): Way[];
  /** With any, she is always asked. */
  fields?(camp: Campfire): Field[];
}
