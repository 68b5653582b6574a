import type { Seat } from "../support/fixtures.ts";
import { Builder } from "./builder.ts";
import { powerOf, usePower } from "./powers.ts";
import type { Inspect } from "./inspect.ts";
import { stopAt } from "./tour.ts";
import { closeWindow } from "./windows.ts";

/** Builds a Witch, whose class has the most to show, and walks past the builder and her Powers tab. */
export async function tourAClass(gm: Seat, inspect: Inspect): Promise<void> {
  const builder = await Builder.open(gm);
  await inspect(builder.root, "the builder, empty");

  // She types only names that the world has already, so the check for unmarked words knows them.
  const [name, answers] = ["Witch", ["Morwen", "Isolde", "Tamsin"]];
  const spells = ["Glamour", "Enthrall", "Shroud"];
  await builder.choose({ name, class: "Witch", moves: ["The Vancian Tradition"], spells, answers });
  await builder.offer("The Vancian Tradition").getByText("In full").click();

  const witch = await builder.finish();
  await usePower(witch, "Witchcraft", "Add a token", { "A token of whom": { label: "Isolde" } }, "Keep it");
  await (await powerOf(witch, "Witchcraft")).getByRole("listitem").filter({ hasText: "Isolde" }).waitFor();
  await stopAt(witch.root, "her Powers", inspect);

  await witch.root.getByRole("button", { name: "Cast Shroud" }).click();
  const casting = gm.window(": Shroud");
  await stopAt(casting, "casting a spell", inspect);
  await closeWindow(casting);

  await witch.root.getByRole("button", { name: /^.?Edit.?$/ }).click();
  await witch.root.locator("[data-answer]").first().waitFor();
  await stopAt(witch.root, "her Powers, being edited", inspect);
}
