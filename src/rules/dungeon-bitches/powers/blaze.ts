import { UNITS } from "../../common/clock.ts";
import { say, type Text } from "../../common/text.ts";
import type { Lasting } from "../character.ts";
import { payPrice } from "../hurt.ts";
import { addLasting, lastingOf, removeLasting } from "../lasting.ts";
import { moveName } from "../move.ts";
import type { Power } from "./power.ts";

const BLAZE = "blaze";
const AURAS = ["ignite", "terrify", "move", "command", "hush"] as const;

export function auraName(key: string): Text {
  return say(`PRIMROSE.Aura.${key}`);
}

/** One Hurt, and one more for each full day that it has been up. */
export function auraPrice({ since }: Lasting, now: number): number {
  return 1 + Math.max(0, Math.floor((now - since) / UNITS.days));
}

export const blazePowers: Power[] = [
  {
    id: "raiseAura",
    move: BLAZE,
    lock: (doc) => (lastingOf(doc, "aura").length ? say("PRIMROSE.Power.raiseAura.Lock") : undefined),
    form() {
      const options = AURAS.map((id) => ({ id, label: auraName(id) }));
      return {
        fields: [
          { id: "effect", type: "select", label: say("PRIMROSE.Power.raiseAura.Field"), options, initial: AURAS[0] },
        ],
      };
    },
    use(play, doc, { effect }) {
      const { key } = addLasting(play, doc, "aura", { key: String(effect) });
      play.note(say("PRIMROSE.Note.AuraUp", { name: doc.name, effect: auraName(key) }), doc);
    },
  },
  {
    id: "lowerAura",
    move: BLAZE,
    lock: (doc) => (lastingOf(doc, "aura").length ? undefined : say("PRIMROSE.Power.lowerAura.Lock")),
    use(play, doc) {
      for (const aura of lastingOf(doc, "aura")) {
        const price = auraPrice(aura, play.draft.time);
        removeLasting(play, doc, aura);
        play.note(say("PRIMROSE.Note.AuraDown", { name: doc.name, days: price - 1 }), doc);
        payPrice(play, doc, price, moveName(doc, BLAZE));
      }
    },
  },
];
