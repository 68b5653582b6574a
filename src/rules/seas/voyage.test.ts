import { expect, it } from "vitest";
import { voyage } from "./testing/voyage.ts";

it("sails a watch", async () => {
  const game = voyage({ sea: "precambrian-nursery", ship: { orders: { fishing: true } } });
  game.dice(3, 4, 5);
  expect((await game.sail()).result).toBe("done");
  expect([game.ship().meals, game.hold()]).toEqual([112, { "nursery-pearl": 14 }]);
});
