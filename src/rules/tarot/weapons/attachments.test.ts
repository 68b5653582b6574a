import { expect, it } from "vitest";
import { setLit } from "../adventurers/lights.ts";
import { passGear } from "../adventurers/packing.ts";
import { sightOf } from "../crawl/darkness.ts";
import { ADA, BEA, GHOUL, shipped } from "../testing/guild.ts";
import { fitAttachment, removeAttachment } from "./attachments.ts";
import { fittingsOf } from "./fittings.ts";
import { firefight } from "./testing/firefight.ts";

async function rifleWith(slug: string) {
  const kit = await firefight(["rifle"]);
  kit.stock(slug);
  const fit = () => kit.bo.start(fitAttachment, BEA, { gun: "rifle", part: slug });
  await kit.tryOut(fit, () =>
    expect([kit.item(BEA, slug), kit.item(BEA, "rifle").fittings.length]).toEqual([undefined, 1]),
  );
  await fit();
  const [{ id }] = kit.item(BEA, "rifle").fittings;
  return { ...kit, id, way: `rifle ${id}` };
}

it("a bayonet is a dagger, and keeps her armed", async () => {
  const { tryOut, shoot, way, afflict, left, item, act, totals } = await rifleWith("bayonet");
  expect(totals(await act(GHOUL, "major-2", "attack", BEA))[0]).toBe(2);
  afflict(GHOUL, "root");
  await tryOut(
    () => shoot(way),
    () => expect([left(GHOUL), item(BEA, "rifle").charge.fired]).toEqual([[2, 2], 0]),
  );
});

it("a chainsaw notches what it is driven into", async () => {
  const { tryOut, shoot, way, arm, bo, item } = await rifleWith("chainsaw");
  arm(GHOUL, "sword");
  await tryOut(
    () => shoot(`${way} object`),
    async (at) => {
      await bo.choose(at, "Sword");
      expect(item(GHOUL, "sword").notches).toBe(1);
    },
  );
});

it("a flamer burns, for a canister each time", async () => {
  const { tryOut, shoot, way, stock, effects } = await rifleWith("flamer");
  stock("flamer-canister");
  await tryOut(
    () => shoot(way),
    async () =>
      expect([effects(GHOUL), (await shoot(way, GHOUL, "swords-11")).result]).toEqual([
        ["burn"],
        "Challenge.Refused.NoAmmunition(Bea, Flamer)",
      ]),
  );
});

it("a net launcher Roots", async () => {
  const { tryOut, shoot, way, effects, left } = await rifleWith("net-launcher");
  await tryOut(
    () => shoot(way),
    () => expect([effects(GHOUL), left(GHOUL)]).toEqual([["root"], [3, 2]]),
  );
});

it("a flashlight gives light until it is taken off", async () => {
  const { tryOut, bo, id, world, shoot, way } = await rifleWith("flashlight");
  const sight = () => sightOf(world, world.read(BEA.uuid));
  const light = () => bo.start(setLit, BEA, { item: "rifle", lit: true });
  await tryOut(light, () => expect(sight()).toBe("bright"));
  await light();
  expect((await shoot(way)).result).toMatch(/NoWay/);
  await tryOut(
    () => bo.start(removeAttachment, BEA, { gun: "rifle", part: id }),
    () => {
      expect([sight(), world.read(BEA.uuid).items.map(({ name }) => name)]).toEqual(["dark", ["Rifle", "Flashlight"]]);
    },
  );
});

it("an attachment goes wherever its rifle goes", async () => {
  const { bo, item } = await rifleWith("bayonet");
  await bo.start(passGear, BEA, { item: "rifle", to: ADA.uuid });
  expect(fittingsOf(item(ADA, "rifle")).map(({ name }) => name)).toEqual(["Bayonet"]);
});

it("only an attachment fits, only a rifle takes it, and only once", async () => {
  const { gm, bo, stock } = await rifleWith("bayonet");
  stock("pistol");
  stock("phaser", { frame: "rifle" });
  const fit = async (gun: string, part: unknown, user = gm) =>
    (await user.start(fitAttachment, BEA, { gun, part })).result;
  expect(await fit("rifle", "pistol")).toMatch(/NoAttachment/);
  expect(await fit("pistol", shipped("bayonet"))).toMatch(/NoMount/);
  expect(await fit("rifle", shipped("bayonet"))).toMatch(/Fitted/);
  expect(await fit("rifle", 7)).toMatch(/BadInput/);
  expect(await fit("phaser", shipped("bayonet"), bo)).toMatch(/Era/);
  expect(await fit("phaser", shipped("bayonet"))).toBe("done");
});
