import { revellerOf } from "../../rules/common/revels.ts";
import { hasMark, setSobriety, sobrietyOf } from "../../rules/pubcrawl/sobriety.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import type { MirroredStatus } from "../common/subject.ts";

const ICONS = [
  ["tipsy", "systems/primrose/icons/wine-glass.svg"],
  ["drunk", "systems/primrose/icons/drinking.svg"],
  ["blackout", "systems/primrose/icons/knocked-out-stars.svg"],
  ["hungover", "systems/primrose/icons/brain-freeze.svg"],
] as const;

/** Sober is having none of them. */
export const STATUSES = ICONS.map(([id, img]): MirroredStatus => ({
  id,
  name: `PRIMROSE.Sobriety.State.${id}`,
  img,
  isOn(actor) {
    const [{ context }, doc] = [ledger(), docOf(actor)];
    if (!revellerOf(context, doc)) return undefined;
    return id === "hungover" ? hasMark(context, doc, id) : sobrietyOf(context, doc) === id;
  },
  toggle: ({ uuid }, active) =>
    ledger().start(setSobriety, uuid, id === "hungover" ? { hungover: active } : { state: active ? id : "sober" }),
}));
