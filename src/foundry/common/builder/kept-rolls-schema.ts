import { list, text } from "../fields.ts";

/** For the Table, and for each type of actor whose builder rolls. See src/rules/common/kept-rolls.ts. */
export const keptRollsField = () => list({ id: text(), subject: text(), user: text(), results: text() });
