import { describe, expect, it } from "vitest";
import { actorUuid } from "../../common/world.ts";
import { THE_TABLE } from "../testing/guild.ts";
import { makeNpc } from "./denizen.ts";
import { aspectOf, ASPECTS, dealNpc, npcs } from "./npc.ts";
import { LICINIUS, parlour, tableOf, TABLES } from "./testing/spreads.ts";

const headings = { look: "Look", manner: "Manner", want: "Want", secret: "Secret" };

function dealer() {
  const made = parlour();
  const { gm, world } = made;
  const deal = async (input = {}) => {
    expect((await gm.start(dealNpc, THE_TABLE, input, { mode: "gm" })).result).toBe("done");
    const npc = npcs.find(world, gm.viewer, undefined)!.results;
    return { id: npc.id, ...Object.fromEntries(ASPECTS.map((aspect) => [aspect, aspectOf(npc, aspect)])) };
  };
  return { ...made, deal };
}

describe("the NPC generator", () => {
  it("repeats nothing but kith and kin in twenty deals", async () => {
    const { deal } = dealer();
    const dealt = [];
    for (let count = 0; count < 20; count++) dealt.push(await deal());
    for (const aspect of ASPECTS.filter((each) => each !== "folk")) {
      expect(new Set(dealt.map((npc) => npc[aspect])).size, aspect).toBe(20);
    }
  });

  it("reads real cards, and deals one part again by itself", async () => {
    const { deal } = dealer();
    const first = await deal({ named: LICINIUS });
    expect(first).toMatchObject({ name: "Corvina Lamb", folk: "Underfolk (Dwarf)", motif: "Twice-hanged Duellist" });
    const second = await deal({ only: "want" });
    expect(second.want).not.toBe(first.want);
    expect(second).toEqual({ ...first, id: second.id, want: second.want });
  });

  it("reads past a row that the GM deleted, and names a table that she emptied", async () => {
    const { table, gm, deal } = dealer();
    table.rollTables["npc-names"] = { ...TABLES["npc-names"], rows: TABLES["npc-names"].rows.toSpliced(2, 1) };
    expect((await deal({ named: LICINIUS })).name).toBe("Drogo Lamb");
    table.rollTables["npc-looks"] = tableOf("Looks", "1d56", []);
    expect((await gm.start(dealNpc, THE_TABLE, {})).result).toBe("RollTable.Empty(Looks)");
  });

  it("makes one denizen of a spread, with her secret in the GM's notes alone", async () => {
    const { table, gm, ann, deal, sheet } = dealer();
    table.rollTables["npc-secrets"] = tableOf("Secrets", "1d1", ["Is <three> goblins"]);
    const npc = await deal();
    const made = await gm.start(makeNpc, THE_TABLE, { headings }, { mode: "gm" });
    const her = { uuid: actorUuid(npc.id), name: npc.name };
    const { gmNotes, ...open } = sheet(her);
    expect(gmNotes).toContain("<strong>Secret:</strong> Is &lt;three&gt; goblins");
    expect(open).toMatchObject({ likes: npc.likes, hates: npc.hates, notes: expect.stringContaining(npc.look) });
    expect(JSON.stringify([open, ann.history(her), ann.history(THE_TABLE)])).not.toContain("goblins");
    expect((await gm.start(makeNpc, THE_TABLE, { headings })).result).toBe("Builder.Refused.Exists");
    expect(await gm.undo(made)).toBe("done");
    expect(sheet(her)).toBeUndefined();
  });

  it("is the GM's alone", async () => {
    expect((await dealer().ann.start(dealNpc, THE_TABLE, {})).result).toMatch(/^Refused\./);
  });
});
