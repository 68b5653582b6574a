import { expect, it } from "vitest";
import { rulebook } from "../rulebook.ts";
import { drawHangover } from "../tarot/crawl/carousing.ts";
import { runHooks } from "../tarot/crawl/hooks.ts";
import { ADA, THE_TABLE } from "../tarot/testing/guild.ts";
import { hasMark, sobrietyOf } from "./sobriety.ts";
import { town } from "./testing/evening.ts";
import { rehearsal } from "./testing/rehearsal.ts";

it.each(["camp", "city"])("counts the %s as a full night's rest", async (rest) => {
  const game = await town();
  await game.make(ADA, "drunk");
  const { world, start } = rehearsal(game, () => "");
  await start({ start: (play) => runHooks((hook) => hook[rest]?.(play, play.require(ADA.uuid))) }, THE_TABLE);
  const ada = world.read(ADA.uuid);
  expect([sobrietyOf({ rulebook }, ada), hasMark({ rulebook }, ada, "hungover")]).toEqual(["sober", true]);
});

it("offers a hangover's change to someone who carouses in the City", async () => {
  const game = await town();
  game.deal("XII");
  const { world, start } = rehearsal(game, () => "apply");
  await start({ start: (play) => drawHangover(play, ADA) }, THE_TABLE);
  expect(world.read(ADA.uuid).system.gold).toBe(0);
});
