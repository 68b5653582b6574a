import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import { listedCause } from "../dungeon-bitches/causes.ts";
import { characterOf } from "../dungeon-bitches/character.ts";
import { ADA, GUARD, MULE, party } from "../dungeon-bitches/testing/party.ts";
import { rulebook } from "../rulebook.ts";
import { askCheck, sendIntent, type Harm } from "./intents.ts";
import type { Json } from "./json.ts";
import { Play } from "./play.ts";

function playWith({ scales = [] as number[], faces = [] as number[], ada = {} as Record<string, Json> }) {
  const { table, gm } = party();
  table.edit(ADA, ada);
  return new Play({
    step: "step",
    home: ADA,
    story: { facts: [], settledBy: () => undefined },
    world: gm.tab.store,
    dice: { roll: () => Promise.resolve(faces) },
    rulebook: { ...rulebook, scales: scales.map((factor) => () => ({ factor, source: "test" })) },
  });
}

const harm = (more: Partial<Harm>): Harm => ({
  type: "harm",
  amount: 1,
  unit: "hurt",
  cause: listedCause("fire"),
  price: false,
  ...more,
});
const notesOf = (play: Play) => play.notes.map(({ text }) => words(text));

describe("harm", () => {
  it.each<[string, Partial<Harm>, number[], number]>([
    ["converts 6 hit points to 1 Hurt", { amount: 6, unit: "hitPoints" }, [], 1],
    ["converts part of the next 6 to another", { amount: 7, unit: "hitPoints" }, [], 2],
    ["converts to at most 3", { amount: 99, unit: "hitPoints" }, [], 3],
    ["converts a Wound to 1 Hurt", { amount: 2, unit: "wounds" }, [], 2],
    ["is converted before it is scaled", { amount: 1, unit: "hitPoints" }, [2], 2],
    ["is rounded once, after every scale", { amount: 3 }, [0.5, 3], 4],
    ["is never scaled to nothing", { amount: 1 }, [0.5], 1],
    ["is not scaled up from nothing", { amount: 0 }, [2], 0],
    ["is not scaled when it is a price", { amount: 2, price: true }, [0.5], 2],
  ])("%s", (_, intent, scales, hurt) => {
    const play = playWith({ scales });
    sendIntent(play, ADA, harm(intent));
    expect(characterOf(play.draft.read(ADA.uuid))?.hurt.value).toBe(hurt);
  });

  it.each([
    [GUARD, "Note.Npc.harm(Guard)"],
    [MULE, "Note.Unaffected(Mule)"],
    [{ uuid: "Actor.Gone", name: "Wren" }, "Note.Gone(Wren)"],
  ])("to $name changes nothing, and says so", (who, note) => {
    const play = playWith({});
    sendIntent(play, who, harm({}));
    expect([play.draft.changes, notesOf(play)]).toEqual([[], [note]]);
  });
});

describe("a check", () => {
  it.each([
    ["magic", true, "Note.CheckPassed(Ada, Stat.queer, 7)"],
    ["poison", false, "Note.CheckFailed(Ada, Stat.hard, 6)"],
  ] as const)("against %s uses its stat and lasting modifiers, and no +1 forward", async (against, passes, note) => {
    const modifiers = [{ id: "m", value: 1, reason: "", stat: "" }];
    const forward = [{ id: "f", value: 1, reason: "", from: "" }];
    const play = playWith({ faces: [2, 3], ada: { "stats.queer": 1, modifiers, forward } });
    expect(await askCheck(play, ADA, { type: "check", against })).toBe(passes);
    expect([play.draft.changes, notesOf(play)]).toEqual([[], [note]]);
  });

  it.each([GUARD, MULE])("is passed by $name, who cannot roll", async (who) => {
    expect(await askCheck(playWith({}), who, { type: "check", against: "breath" })).toBe(true);
  });
});
