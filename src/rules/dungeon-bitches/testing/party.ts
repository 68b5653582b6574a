import { Table } from "../../../ledger/testing/table.ts";
import { User } from "../../../ledger/testing/user.ts";
import { withCount } from "../../common/changes.ts";
import { BELONGING } from "../../common/hand-over.ts";
import { actorUuid, type ItemData, type Ref } from "../../common/world.ts";
import { rulebook } from "../../rulebook.ts";
import { bondsOf, bondsOn } from "../bonds.ts";
import { BITCH, NPC, type Character } from "../character.ts";
import type { RollInput } from "../roll-setup.ts";
import { roll } from "../roll.ts";
import { BASIC_MOVES, CONTENT, shipped } from "./content.ts";

const named = (name: string): Ref => ({ uuid: actorUuid(name), name });

/** Played by `ann`, `bo` and `cy`. The guard is an NPC, and the mule belongs to no game. */
export const [ADA, BEA, CAT, GUARD, MULE] = [named("Ada"), named("Bea"), named("Cat"), named("Guard"), named("Mule")];

/** Totals at the edges of the tiers. */
export const [MISS, SUCCESS, OVERWHELMING] = [6, 7, 10];

export const APPLY = "Roll.Apply";

const BLANK: Character = {
  stats: { hard: 0, soft: 0, subtle: 0, queer: 0 },
  hurt: { value: 0 },
  experience: 0,
  advances: [],
  bonds: [],
  forward: [],
  modifiers: [],
  injuries: [],
  answers: [],
  lasting: [],
};

const DEFAULTS = { [BITCH]: BLANK, [NPC]: { bonds: [], notes: "" }, [BELONGING]: { description: "" } };

/** Three blank characters with the basic moves, and everyone connected. Ada has a locket. */
export function party(seed?: number) {
  const table = new Table({ rulebook, defaults: DEFAULTS, gms: ["gm"], players: ["ann", "bo", "cy"], seed });
  table.catalogue.push(...CONTENT);
  const add = ({ name }: Ref, type: string, owners: string[] = [], items: ItemData[] = []) =>
    table.addActor({ id: name, name, type, system: {}, items }, owners);
  add(ADA, BITCH, ["ann"], [...BASIC_MOVES, { _id: "locket", name: "Locket", type: BELONGING, system: {} }]);
  add(BEA, BITCH, ["bo"], BASIC_MOVES);
  add(CAT, BITCH, ["cy"], BASIC_MOVES);
  add(GUARD, NPC);
  add(MULE, "beast");
  const [gm, ann, bo, cy] = [
    new User(table, "gm"),
    new User(table, "ann"),
    new User(table, "bo"),
    new User(table, "cy"),
  ];
  const sheet = (who: Ref) => table.doc(who)?.system as Character;
  const nextDice = (total: number) => table.dice.push(Math.floor(total / 2), Math.ceil(total / 2));

  return {
    table,
    gm,
    ann,
    bo,
    cy,
    sheet,
    nextDice,
    /** Puts classes, moves or spells from the compendia on her sheet. */
    teach(who: Ref, ...slugs: string[]) {
      for (const slug of slugs) table.byHand({ type: "createItem", uuid: who.uuid, item: shipped(slug) });
    },
    /** Ada rolls, with dice that add up to `total`. */
    adaRolls(move: string | undefined, total: number, input: RollInput = {}) {
      table.dice.length = 0;
      nextDice(total);
      return ann.start(roll, ADA, { move, ...input });
    },
    /** Ada's, Bea's and Cat's. */
    hurt: () => [ADA, BEA, CAT].map((who) => sheet(who).hurt.value),
    experience: () => [ADA, BEA, CAT].map((who) => sheet(who).experience),
    /** Hers on the other, and the other's on her. */
    bondsBetween: (her: Ref, other: Ref) => [bondsOn(table.doc(her), other.uuid), bondsOn(table.doc(other), her.uuid)],
    belongings: (who: Ref) => table.doc(who)?.items.flatMap(({ type, name }) => (type === BELONGING ? [name] : [])),
    setHurt: (who: Ref, hurt: number) => table.edit(who, { "hurt.value": hurt }),
    setBonds(holder: Ref, on: Ref, count: number) {
      table.edit(holder, { bonds: withCount(bondsOf(table.doc(holder)), on, count) });
    },
    /** The total and the tier, as the card shows them. */
    resultOf(at: { home: string; action: string }) {
      return gm.card(at).parts.flatMap((part): (string | number)[] => {
        if (part.type === "dice") return [part.total];
        return part.type === "outcome" ? [part.tone] : [];
      });
    },
  };
}
