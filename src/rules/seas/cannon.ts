import * as v from "valibot";
import { describeAnnouncement, openOffers } from "../common/announcement.ts";
import { requireFormula } from "../common/formula.ts";
import { mortalOf } from "../common/hazards.ts";
import { uuids } from "../common/input.ts";
import { checked, defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { armsOf, attackInput, type Arms } from "../old-school/arms.ts";
import { attackWith } from "../old-school/attack.ts";
import { bodyOf, PIVOT } from "../old-school/fighter.ts";
import { houseRules } from "../old-school/house-rules.ts";
import { counted, inForce } from "../old-school/modifiers.ts";
import { homeVessel } from "./crew.ts";
import { record } from "./log.ts";
import { addStores } from "./stow.ts";

/** One batch of ammunition fires every gun once. If its home is one of the crew, what affects her rolls counts. */
export const fireCannon = defineProcedure(v.object({ targets: v.optional(uuids, []) }), {
  id: "seas.fireCannon",

  async start(play, input) {
    const [gunner, { doc, ship }, { time }] = [play.require(play.home.uuid), homeVessel(play), play.draft];
    const { guns, damage, bonus } = ship.cannon;
    if (!guns) throw new Refusal("PRIMROSE.Cannon.NoGuns", { name: doc.name });
    requireFormula(damage);
    if (!addStores(play, doc, "ammunition", -1)) throw new Refusal("PRIMROSE.Cannon.NoShot", { name: doc.name });
    record(play, doc, say("PRIMROSE.Cannon.Fired", { left: ship.ammunition - 1 }));

    const name = say("PRIMROSE.Cannon.Name");
    // A gunner of another game brings whatever shifts her Strength, which is in d20 terms.
    const foreign = bodyOf(gunner) ? [] : (mortalOf(play, gunner)?.strength(gunner, time).modifiers ?? []);
    const arms: Arms = {
      ...armsOf(doc, time, checked(attackInput, {}), houseRules(play.campaign)),
      name,
      img: "systems/primrose/icons/pirate-cannon.svg",
      strikes: guns,
      thac0: PIVOT,
      isMissile: true,
      damage,
      toHit: counted([{ value: bonus, source: name }, ...inForce(gunner, time, "attack", "dex"), ...foreign]),
      toDamage: [...inForce(gunner, time, "damage"), ...foreign],
    };
    const targets = play.requireAll(input.targets);
    return attackWith(play, arms, targets);
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
