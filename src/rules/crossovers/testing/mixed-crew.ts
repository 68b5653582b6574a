import type { Pointer } from "../../../ledger/testing/user.ts";
import { words } from "../../../ledger/testing/words.ts";
import { actorUuid, TABLE, type Ref } from "../../common/world.ts";
import { BITCH } from "../../dungeon-bitches/character.ts";
import { roll } from "../../dungeon-bitches/roll.ts";
import { BASIC_MOVES } from "../../dungeon-bitches/testing/content.ts";
import { MONSTER } from "../../old-school/monster.ts";
import { ADA } from "../../old-school/testing/expedition.ts";
import { ACTORS, packed } from "../../seas/testing/content.ts";
import { voyage } from "../../seas/testing/voyage.ts";
import { ADVENTURER } from "../../tarot/adventurer.ts";
import { requireCard } from "../../tarot/card-names.ts";
import { leftIn } from "../../tarot/decks.ts";
import { shipMishaps } from "../../tarot/plagues/testing/mishaps.ts";

const named = (name: string): Ref => ({ uuid: actorUuid(name), name });

export const [VEX, YVA, ZOMBIE, THE_TABLE] = ["Vex", "Yva", "Zombie", "Table"].map(named);
export const CREW = [VEX, ADA, YVA];
export { ADA };

/**
 * The `voyage` with one of each game aboard, all played by `ann`. Vex is a Dungeon Bitch with Hard +1 and Queer −1.
 * Ada is a delver with 10 in every ability and 30 hit points. Yva is an adventurer with Swords 4, down to Wands 1.
 * The zombie has one blow, and 30 hit points. `levers` puts the Engines in range.
 */
export function mixedCrew({
  sea,
  seed,
  levers,
}: { sea?: string; seed?: number; levers?: Record<string, string> } = {}) {
  const game = voyage({ sea, seed, ship: { crew: CREW.map((who) => ({ id: who.uuid, ...who })) } });
  const { table, gm, ann } = game;
  const zombie = ACTORS[packed("sea-actors/zombie")].system;
  const settings = Object.fromEntries(Object.entries(levers ?? {}).map(([lever, setting]) => [lever, { setting }]));
  shipMishaps(table);
  game.add("Vex", BITCH, { stats: { hard: 1, queer: -1 } }, ["ann"]);
  game.give(VEX, ...BASIC_MOVES);
  table.edit(ADA, { hp: { value: 30, max: 30 } });
  game.add("Yva", ADVENTURER, { attributes: { swords: 4, pentacles: 3, cups: 2, wands: 1 } }, ["ann"]);
  game.add("Zombie", MONSTER, { ...zombie, hp: { value: 30, max: 30 }, attacks: [{ ...zombie.attacks[0], count: 1 }] });
  game.add("Table", TABLE, { engines: { inRange: !!levers, fire: "burning", levers: settings } });

  /** The next dice, and among them the next cards by name. */
  function next(...throws: (number | string)[]) {
    const left = leftIn(gm.tab.ledger.context.world, "minor");
    const faceOf = (name: string) => {
      const index = left.indexOf(requireCard(name).id);
      left.splice(index, 1);
      return index + 1;
    };
    game.dice(...throws.map((each) => (typeof each === "number" ? each : faceOf(each))));
  }

  return {
    ...game,
    next,
    told: (at: Pointer) => gm.notes(at).join(" "),
    /** The prompts of the choices that a card waits for. */
    asked: (at: Pointer) =>
      gm.card(at).places.flatMap(({ place: { choice } }) => (choice.standing ? [] : [words(choice.prompt)])),
    hurt: () => game.sheet(VEX).hurt.value,
    /** Vex takes up the Endure Pain that a card holds out to her. */
    endure(at: Pointer, ...faces: number[]) {
      next(...faces);
      return ann.accept(at, VEX, roll, {});
    },
  };
}

export type MixedCrew = ReturnType<typeof mixedCrew>;
