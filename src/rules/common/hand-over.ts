import * as v from "valibot";
import { line, uuid } from "./input.ts";
import { defineProcedure } from "./rulebook.ts";
import { Refusal, say } from "./text.ts";

export const BELONGING = "belonging";

/** She gives one of her belongings to someone else. */
export const handOver = defineProcedure(v.object({ item: line, to: uuid }), {
  id: "common.handOver",
  start(play, input) {
    const [giver, taker] = [play.require(play.home.uuid), play.require(input.to)];
    const item = giver.items.find(({ _id, type }) => _id === input.item && type === BELONGING);
    if (!item) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: giver.name });
    const values = { giver: giver.name, taker: taker.name, item: item.name };
    if (!play.draft.apply({ op: "moveItem", uuid: giver.uuid, to: taker.uuid, item })) {
      throw new Refusal("PRIMROSE.HandOver.HasIt", values);
    }
    play.note(say("PRIMROSE.HandOver.Note", values));
    return say("PRIMROSE.HandOver.Title");
  },
});
