import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { armourClassOf, bodyOf, isDead, shownArmour, UNARMOURED } from "../../../rules/old-school/fighter.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { FEET_AN_INCH } from "../../../rules/old-school/load/movement.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import type { Member, Party } from "../../../rules/old-school/party.ts";
import { absenceOf, measureOf, paceHere, partsCovered, rateInWords } from "../../../rules/old-school/travel/march.ts";
import { isBeast, mayRide } from "../../../rules/old-school/travel/muster.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { store } from "../../common/ledger/store.ts";
import { explained, inPercent } from "../play/explain.ts";

function vitals(doc: Doc, rules: HouseRules): object | undefined {
  const hp = bodyOf(doc)?.hp;
  // A monster's numbers stay the GM's, even while it walks with the party.
  const isSecret = monsterOf(doc) && !isBeast(doc) && !actorAt(doc.uuid)?.testUserPermission(game.user, "OBSERVER");
  if (!hp || isSecret) return undefined;
  const { ac, protections } = armourClassOf(doc, store.time);
  const shown = protections.map(({ value, source }) => ({ value: rules.ascendingArmour ? value : -value, source }));
  return {
    ...hp,
    percent: hp.max ? inPercent(Math.min(1, hp.value / hp.max)) : 0,
    armour: shownArmour(ac, rules),
    armourHint: explained(say("PRIMROSE.Members.Unarmoured", { ac: shownArmour(UNARMOURED, rules) }), shown),
  };
}

function going(doc: Doc, { journey }: Party, rules: HouseRules): { pace?: object; tags: Text[] } {
  const absence = absenceOf(doc, journey);
  if (absence) return { tags: [say(`PRIMROSE.Members.Absent.${absence}`)] };
  const pace = paceHere(store, doc, journey, rules);
  if (!pace) return { tags: [say("PRIMROSE.Members.KeepsUp")] };
  const { inches, mount, state, hasCart } = pace;
  const rate = { parts: partsCovered(pace, journey, rules), measure: measureOf(journey, rules) };
  const shown = say(rules.paceTable ? "PRIMROSE.Members.Inches" : "PRIMROSE.Members.Feet", {
    inches,
    feet: inches * FEET_AN_INCH,
  });
  const isDoubled = rules.paceTable && journey.place === "wilds" && pace.overland > 1;
  const tags = [
    mount && say("PRIMROSE.Members.Riding", { mount: mount.name }),
    isBeast(doc) && !isDoubled && say(hasCart ? "PRIMROSE.Members.Cart" : "PRIMROSE.Members.Beast"),
    !mount && isDoubled && say("PRIMROSE.Members.Doubled"),
    !mount && state !== "moving" && say(`PRIMROSE.Members.State.${state}`),
  ];
  return { pace: { shown, hint: rateInWords(rate, journey) }, tags: tags.filter((tag) => !!tag) };
}

export function mountsOf({ members }: Party): Doc[] {
  return members.flatMap(({ uuid }) => store.read(uuid) ?? []).filter((doc) => isBeast(doc) && !isDead(doc));
}

/** Beasts come last. Someone who was deleted keeps her row, so that she can be taken off it. */
export function memberRows(party: Party, rules: HouseRules, slowest: Doc[]): object[] {
  const hasMounts = mountsOf(party).length > 0;
  const rowOf = ({ uuid, name, mount }: Member): object => {
    const doc = store.read(uuid);
    if (!doc) return { uuid, name, isOut: true, tags: [say("PRIMROSE.Members.Deleted")] };
    return {
      ...{ uuid, name: doc.name, img: doc.img, ...going(doc, party, rules) },
      vitals: vitals(doc, rules),
      isOut: !!absenceOf(doc, party.journey),
      isSlowest: slowest.some((slow) => slow.uuid === uuid),
      mayOpen: actorAt(uuid)?.testUserPermission(game.user, "LIMITED"),
      mayRide: !!mount || (hasMounts && mayRide(doc) && !absenceOf(doc, party.journey)),
      isRiding: !!mount,
    };
  };
  const rank = ({ uuid }: Member): number => Number(isBeast(store.read(uuid)));
  return party.members.toSorted((a, b) => rank(a) - rank(b)).map(rowOf);
}
