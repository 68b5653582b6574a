import { count, decimal, flag, html, text, whole } from "../../common/fields.ts";

export const carriedSchema = () => ({
  slug: text(),
  description: html(),
  quantity: count(1),
  cost: decimal(0, { min: 0 }),
  lot: whole(1, { min: 1 }),
  weight: decimal(0, { min: 0 }),
  slots: count(1),
  bundle: whole(1, { min: 1 }),
  equipped: flag(),
  container: text(),
});
