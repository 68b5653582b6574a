import { say } from "../../../rules/common/text.ts";
import { MAX_MODIFIER } from "../../../rules/old-school/modifiers.ts";
import { MAX_LOT } from "../../../rules/seas/cargo.ts";
import { GOOD_EFFECTS, isAimed, PLACES, SHARES, type Good } from "../../../rules/seas/good.ts";
import { named } from "../../common/windows/form-controls.ts";
import { Form } from "../form.ts";
import { everyGood } from "../shelf.ts";
import { MAX_FIGURE } from "../ship/readings.ts";

/** What goes straight into the stores is no Item aboard, so it has no effect, worth or age of its own. */
export async function goodForm(good: Good, isAboard: boolean): Promise<object[]> {
  const form = new Form(good, "PRIMROSE.GoodForm.Field.");
  const { effect, stores, byProduct, slug } = good;
  const others = (await everyGood()).filter((each) => each.system.slug !== slug);
  const isKept = isAboard || stores === "hold";
  const sections = {
    cargo: [
      isAboard ? form.number("quantity", 0, MAX_LOT) : form.select("stores", named(PLACES, "PRIMROSE.GoodForm.Place.")),
      isKept && form.number("perSlot", 1, MAX_LOT),
      isKept && form.number("keeps", 0, MAX_LOT),
      isKept && form.fraction("worth", 0, MAX_FIGURE),
      isKept && form.tick("food"),
    ],
    effect: isKept && [
      form.select("effect", named(GOOD_EFFECTS, "PRIMROSE.GoodForm.Effect.")),
      (effect === "lotus" || effect === "modifier") &&
        form.number("value", effect === "lotus" ? 0 : -MAX_MODIFIER, MAX_MODIFIER),
      isAimed(good) && form.dice("roll"),
      ...(effect === "lotus"
        ? [
            form.number("high.fresh", 1, MAX_FIGURE),
            form.number("high.kept", 1, MAX_FIGURE),
            form.tick("high.perilous"),
          ]
        : []),
    ],
    byProduct: !isAboard && [
      form.select("byProduct.slug", [
        { id: "", label: say("PRIMROSE.SeaForm.Nothing") },
        ...others.map((each) => ({ id: each.system.slug, label: each.name })),
      ]),
      !!byProduct.slug && form.select("byProduct.share", named(SHARES, "PRIMROSE.GoodForm.Share.")),
    ],
  };
  return Object.entries(sections).flatMap(([id, controls]) => {
    const hint = id === "effect" && effect !== "none" ? say(`PRIMROSE.GoodForm.Hint.${effect}`) : undefined;
    return controls ? [{ id, controls, hint, title: say(`PRIMROSE.GoodForm.Section.${id}`) }] : [];
  });
}
