import { FIRES, LEVERS, SETTINGS, STARTING_SETTINGS, type Lever } from "../../../rules/seas/engines/engines.ts";
import { flag, group, list, oneOf, text } from "../../common/fields.ts";

const leverSchema = (lever: Lever) => ({ setting: oneOf(SETTINGS, STARTING_SETTINGS[lever]), revealed: flag() });

/** What the seas keep on the Table. */
export const enginesTableSchema = () => ({
  engines: group({
    inRange: flag(),
    fire: oneOf(FIRES, "cold"),
    levers: group(Object.fromEntries(LEVERS.map((lever) => [lever, group(leverSchema(lever))]))),
    rerolls: list({ id: text() }),
  }),
});
