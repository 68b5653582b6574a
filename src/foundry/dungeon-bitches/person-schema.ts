import { html, list, text, whole } from "../common/fields.ts";

/** What characters and NPCs have in common. */

export const personSchema = () => ({
  epithet: text(),
  bonds: list({ uuid: text(), name: text(), count: whole(1, { min: 0 }) }),
  notes: html(),
  gmNotes: html(),
});
