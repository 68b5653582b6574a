import { expect } from "vitest";
import type { Pointer } from "../../../../ledger/testing/user.ts";
import { words } from "../../../../ledger/testing/words.ts";
import type { Ref } from "../../../common/world.ts";
import { setZone, track } from "../../challenge/positions.ts";
import { fight, ids } from "../../testing/fight.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../../testing/guild.ts";

/** Bea holds these, and may take minor actions: it is Ada's turn, at 1. The foes' Initiative is 10, and Bea's 14. */
export async function firefight(slugs: string[], foes: Record<string, object> = {}) {
  const kit = await fight(foes);
  const { table, gm, act } = kit;
  kit.arm(BEA, ...slugs);
  await kit.open();

  const everything = () =>
    structuredClone({
      challenge: kit.state(),
      docs: [ADA, BEA, ...kit.foes].map((who) => ({
        system: kit.sheet(who),
        items: Object.fromEntries(table.doc(who).items.map(({ _id, system }) => [_id, system])),
      })),
    });

  return {
    ...kit,
    shoot: (way?: string, target = GHOUL, card = "swords-10") => act(BEA, card, "attack", target, { way }),
    lob: (way: string, targets = [GHOUL], card = "cups-10") =>
      act(BEA, card, "useItem", undefined, { way, targets: ids(...targets) }),
    reload: () => act(BEA, "cups-2", "reload"),
    stock: (slug: string, changes: object = {}, who = BEA) => kit.give(who, shipped(slug, changes)),
    effects: (who: Ref) => kit.sheet(who).effects.map(({ id }) => id),
    warnings: () => kit.bo.tab.warned.map(words),
    async zones(...places: [Ref, string][]) {
      await gm.start(track, THE_TABLE, { what: "zones", isOn: true });
      for (const [who, zone] of places) await gm.start(setZone, who, { zone });
    },
    async anotherRound() {
      const round = await kit.newRound();
      table.edit(THE_TABLE, { cards: [], "challenge.fool": false });
      await kit.open();
      return round;
    },
    /** Takes a step, checks what it did, and then that Undo leaves no trace of it. */
    async tryOut(step: () => Promise<Pointer & { result: string }>, check: (at: Pointer) => unknown) {
      const before = everything();
      const at = await step();
      expect(at.result).toBe("done");
      await check(at);
      expect(await gm.undo(at, 0)).toBe("done");
      expect([everything(), table.faults]).toEqual([before, []]);
    },
  };
}
