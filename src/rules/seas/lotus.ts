import { afterCheck, faceOfCheck, putCheck } from "../common/checks.ts";
import { SPANS, spanInWords, timeInWords, UNITS } from "../common/clock.ts";
import { afflict, afflictionsOf, COMA, lift, viewOf, type Affliction, type View } from "../common/hazards.ts";
import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { say, signed, type Text } from "../common/text.ts";
import { refTo, type Ref } from "../common/world.ts";
import type { Good } from "./good.ts";
import { readTable } from "./library.ts";
import { record } from "./log.ts";

/** A run is two afflictions: the high, and a comedown as long as the whole run, which waits to start when it ends. */

export const HIGH = "PRIMROSE.Affliction.high";
export const COMEDOWN = "PRIMROSE.Affliction.comedown";
/** The comedown of a run that has had a perilous lotus in it. */
export const BLACK_COMEDOWN = "PRIMROSE.Affliction.blackComedown";

export function comedownOf(view: View, who: Ref): Affliction | undefined {
  return [COMEDOWN, BLACK_COMEDOWN].flatMap((key) => afflictionsOf(view, who, key))[0];
}

export function isFresh({ gathered }: Good, time: number): boolean {
  return time - gathered <= SPANS.turn;
}

export const afterBlackLotus = afterCheck<Ref>("seas.afterBlackLotus", async (play, save, ship) => {
  const { who, passed } = save;
  const { name } = who;
  const tell = (text: Text): void => {
    if (play.find(ship)) record(play, ship, text);
  };
  if (passed) {
    tell(say("PRIMROSE.Lotus.Changed", { name, change: await readTable(play, "slipping-beyond-mortality") }));
    afflict(play, who, { key: "PRIMROSE.Affliction.changed", length: 0 });
  } else {
    const length = (await faceOfCheck(play, save)) * UNITS.days;
    afflict(play, who, { key: COMA, length });
    tell(say("PRIMROSE.Lotus.Coma", { name, span: spanInWords(length) }));
  }
});

/** A lotus that she takes herself can wait for her answer. One that is served under sail cannot. */
function riskComa(play: Play, ship: Ref, who: Ref): Promise<void> {
  const isServed = play.home.uuid !== who.uuid;
  return putCheck(play, who, { type: "check", against: "paralysis" }, afterBlackLotus.with(refTo(ship)), isServed);
}

export async function eatLotus(play: Play, ship: Ref, who: Ref, { name: lotus, system }: Held<Good>): Promise<void> {
  const [{ time }, { name }, { value, high }] = [play.draft, who, system];
  const run = comedownOf(viewOf(play), who);
  if (run && run.start < time) {
    play.note(say("PRIMROSE.Lotus.TooLate", { name }), who);
    return;
  }
  const added = (isFresh(system, time) ? high.fresh : high.kept) * UNITS.minutes;
  const end = (run?.start ?? time) + added;
  const wasPerilous = run?.key === BLACK_COMEDOWN;
  const comedown = {
    key: wasPerilous || high.perilous ? BLACK_COMEDOWN : COMEDOWN,
    value: Math.min(run?.value ?? 0, -value),
    start: end,
    length: (run?.length ?? 0) + added,
  };
  for (const key of [HIGH, COMEDOWN, BLACK_COMEDOWN]) lift(play, who, key);
  const lifted = say("PRIMROSE.Lotus.High", { name, value: signed(value), until: timeInWords(end) });
  if (!afflict(play, who, { key: HIGH, source: lotus, value, length: end - time }, lifted)) return;
  const owed = { value: signed(comedown.value), span: spanInWords(comedown.length) };
  afflict(play, who, comedown, say("PRIMROSE.Lotus.Comedown", owed));
  if (wasPerilous && high.perilous) await riskComa(play, ship, who);
}
