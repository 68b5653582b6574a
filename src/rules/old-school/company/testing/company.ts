import type { Ref } from "../../../common/world.ts";
import { DELVER } from "../../delver.ts";
import { worthOf } from "../../money.ts";
import { ADA, BAND, expedition } from "../../testing/expedition.ts";

/** The expedition, with ways to set its stage. */
export function company() {
  const stage = expedition();
  const { table, sheet, add } = stage;
  const set = (who: Ref, system: object) =>
    table.byHand({ type: "update", uuid: who.uuid, update: { system, slots: {} } });
  return {
    ...stage,
    set,
    worth: (who: Ref) => worthOf(sheet(who).coins),
    members: () => sheet(BAND).members.map(({ name }) => name),
    /** A member of the band whom `ann` plays. */
    retainer(name: string, service: object = {}, employer = ADA) {
      const who = add(name, DELVER, { hp: { value: 4, max: 4 }, employer: employer.uuid, service }, ["ann"]);
      set(BAND, { members: [...sheet(BAND).members, { id: who.uuid, ...who, mount: "" }] });
      return who;
    },
  };
}
