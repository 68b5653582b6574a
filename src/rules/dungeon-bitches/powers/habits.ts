import { say } from "../../common/text.ts";
import { refTo } from "../../common/world.ts";
import { bondsOf, spendBonds } from "../bonds.ts";
import { withdraw } from "../helpless.ts";
import { loseHumanity } from "../hurt.ts";
import { lastingOf, replaceLasting } from "../lasting.ts";
import { moveName } from "../move.ts";
import { askFor, type Power } from "./power.ts";

/** The powers that are one step each. */
export const habitPowers: Power[] = [
  {
    id: "weapon",
    move: "favoured-weapon",
    form: () => askFor("PRIMROSE.Power.weapon.Field"),
    use(play, doc, values) {
      const text = String(values.text);
      replaceLasting(play, doc, "weapon", { text });
      play.note(say("PRIMROSE.Note.Weapon", { name: doc.name, text }), doc);
    },
  },
  {
    id: "stalk",
    move: "stalk",
    lock: (doc) => (bondsOf(doc).length ? undefined : say("PRIMROSE.Power.stalk.Lock")),
    form(doc) {
      const options = bondsOf(doc).map(({ uuid, name }) => ({ id: uuid, label: name }));
      const label = say("PRIMROSE.Power.stalk.Field");
      return { fields: [{ id: "who", type: "select", label, options, initial: options[0]?.id ?? "" }] };
    },
    use(play, doc, { who }) {
      // The name that she knows, since the GM may have hidden or renamed the actor.
      const quarry = refTo(bondsOf(doc).find(({ uuid }) => uuid === who) ?? play.require(String(who)));
      spendBonds(play, doc, quarry, 1, moveName(doc, "stalk"));
      replaceLasting(play, doc, "quarry", quarry);
      play.note(say("PRIMROSE.Note.Stalk", { name: doc.name, other: quarry.name }), doc);
    },
  },
  {
    id: "withdraw",
    move: "cloistered-and-sanctified",
    lock: (doc) => (lastingOf(doc, "withdrawn").length ? say("PRIMROSE.Power.withdraw.Lock") : undefined),
    use: withdraw,
  },
  {
    id: "humanity",
    move: "unstoppable-life",
    form: () => askFor("PRIMROSE.Humanity.Field"),
    use(play, doc, { text }) {
      loseHumanity(play, doc, String(text));
    },
  },
];
