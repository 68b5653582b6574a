import { pressTokenControl } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { answerDialog, enter } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("her token's bar and status icons follow her Hurt, and changing either moves it @both", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const { seat } = morwen;
  const bar = seat.token("Morwen").getByLabel("Bar of Morwen");
  const icons = gm.token("Morwen").getByRole("img", { name: /Death's Door|Broken/ });

  await morwen.button("2 Hurt").click();
  await expect(bar).toHaveValue("2");
  await enter(bar, "+2");
  await expect(morwen.hurt).toHaveCount(4);
  await expect(icons).toHaveAccessibleName("Death's Door");

  await pressTokenControl(seat, "Morwen", "Death's Door");
  await expect(morwen.hurt).toHaveCount(3);
  await expect(icons).toHaveCount(0);

  await pressTokenControl(seat, "Morwen", "Broken");
  await answerDialog(seat, "Yes");
  await expect(icons).toHaveAccessibleName("Broken");
  await (await morwen.showHistory()).first().getByRole("button", { name: "Undo" }).click();
  await expect(bar).toHaveValue("3");
  await expect(icons).toHaveCount(0);
});
