import * as v from "valibot";
import { line, uuid, uuids } from "../common/input.ts";
import { refusePoaching } from "../common/poaching.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { namesOf, Refusal, say } from "../common/text.ts";
import { membersOf, PARTY } from "../old-school/party.ts";
import { berthOf, changeBerth, disembark, embark } from "./crew.ts";
import { goodsAmong } from "./good.ts";
import { goodNamed } from "./library.ts";
import { requireShip, vesselOf } from "./ship.ts";

/** A party comes aboard as all its members. */
export const board = defineProcedure(v.object({ who: uuids }), {
  id: "seas.board",
  start(play, input) {
    const { doc } = requireShip(play, play.home);
    const named = play.requireAll(input.who);
    const people = named.flatMap((each) => (each.type === PARTY ? membersOf(play.draft, each) : [each]));
    for (const who of people) refusePoaching(play, who, vesselOf(play.draft, who.uuid));
    if (!people.filter((who) => embark(play, doc, who)).length) {
      throw new Refusal("PRIMROSE.Crew.Refused.NobodyNew", { names: namesOf(named) });
    }
    return say("PRIMROSE.Crew.Boarding");
  },
});

export const putAshore = defineProcedure(v.object({ who: uuid }), {
  id: "seas.putAshore",
  start(play, { who }) {
    if (!disembark(play, play.home, { uuid: who })) throw new Refusal("PRIMROSE.Crew.Refused.Gone");
    return say("PRIMROSE.Crew.Leaving");
  },
});

/** Its home is the character, since what she eats can change her for good and is hers to choose. */
export const chooseDiet = defineProcedure(v.object({ diet: line }), {
  id: "seas.chooseDiet",
  async start(play, { diet }) {
    const { name, uuid: who } = play.require(play.home.uuid);
    const vessel = vesselOf(play.draft, who);
    const berth = vessel && berthOf(requireShip(play, vessel).ship, play.home);
    if (!berth) throw new Refusal("PRIMROSE.Crew.Refused.Ashore", { name });
    const held = goodsAmong(vessel).find(({ system }) => system.slug === diet);
    const good = diet ? (held ?? (await goodNamed(play, diet))) : undefined;
    if (diet && !good?.system.food) throw new Refusal("PRIMROSE.Good.Refused.NoFood", { name: good?.name ?? diet });
    changeBerth(play, vessel, berth, { diet });
    play.note(say("PRIMROSE.Crew.Note.Diet", { name, diet: good?.name ?? say("PRIMROSE.Crew.Ordinary") }), vessel);
    return say("PRIMROSE.Crew.Diet");
  },
});
