import { expect } from "vitest";
import type { Pointer, User } from "../../../../ledger/testing/user.ts";
import { words } from "../../../../ledger/testing/words.ts";
import type { Ref } from "../../../common/world.ts";
import { ADA, BEA, GHOUL, shipped, type guild } from "../../testing/guild.ts";
import { installAugment } from "../surgery.ts";

/** Any kit, in a world with augments. */
export function clinic<Kit extends ReturnType<typeof guild>>(kit: Kit) {
  const { table, gm, ann } = kit;
  table.settings.augments = true;
  const sheets = () =>
    [ADA, BEA, GHOUL].map((who) => {
      const { system, items } = structuredClone(table.doc(who)!);
      return { system, items: Object.fromEntries(items.map((item) => [item._id, item.system])) };
    });
  return {
    ...kit,
    ada: () => table.doc(ADA)!,
    install: (slug: string, changes: object = {}) => ann.start(installAugment, ADA, { item: shipped(slug, changes) }),
    /** Already in her, with their slugs as their ids. */
    fitted: (who: Ref, ...slugs: string[]) => kit.give(who, ...slugs.map((slug) => shipped(slug))),
    texts: (at: Pointer) => gm.card(at).parts.flatMap((part) => (part.type === "text" ? [words(part.text)] : [])),
    /** Takes the action, checks it, and expects its Undo to leave every sheet as it was. */
    async undoably(start: () => Promise<Pointer & { result: string }>, check: (at: Pointer) => unknown, by: User = gm) {
      const before = sheets();
      const at = await start();
      expect(at.result).toBe("done");
      await check(at);
      expect(await by.undo(at, 0)).toBe("done");
      expect(sheets()).toEqual(before);
    },
  };
}
