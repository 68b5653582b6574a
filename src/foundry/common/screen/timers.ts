import { spanInWords, timeInWords, UNITS } from "../../../rules/common/clock.ts";
import { mortalOf } from "../../../rules/common/hazards.ts";
import { timerOf, type Timer } from "../../../rules/common/outlook.ts";
import { say } from "../../../rules/common/text.ts";
import { refTo, TABLE, type Doc, type Ref } from "../../../rules/common/world.ts";
import { sourceOf, type Sight } from "./lookout.ts";

type Running = Timer & { on: Ref; isShared: boolean };

/** By actor: her timers, and how the world stood when they were read. */
const known = new Map<string, { state: string; timers: Running[] }>();

function timersOn(sight: Sight, doc: Doc): Running[] {
  const [{ time }, isShared, own] = [sight.world, doc.type === TABLE, sourceOf(sight, doc)];
  if (!own && !isShared) return [];
  const afflictions = mortalOf(sight, doc)?.afflictions(doc) ?? [];
  const all = [
    ...afflictions.flatMap((each) => timerOf(each, time)),
    ...(own ? [own] : sight.sources).flatMap((source) => source.timers?.(sight, doc) ?? []),
  ];
  return all
    .filter(({ at, fallsDue }) => at > time || fallsDue)
    .map((timer) => ({ ...timer, on: refTo(doc), isShared }));
}

/** Soonest first. */
export function runningTimers(sight: Sight): Running[] {
  const { world, survey, sources, homes } = sight;
  const shared = [world.time, ...sources.map(({ look }) => look)].join();
  const timersOf = (uuid: string): Running[] => {
    const [state, last] = [`${String(survey.changesTo(uuid))} ${shared}`, known.get(uuid)];
    if (last?.state === state) return last.timers;
    const doc = world.read(uuid);
    const timers = doc ? timersOn(sight, doc) : [];
    known.set(uuid, { state, timers });
    return timers;
  };
  return homes.flatMap(timersOf).sort((a, b) => a.at - b.at);
}

/** Rounded up to a minute, so that nothing still running reads as none. Past a day, the minutes are left out. */
function shownSpan(seconds: number): number {
  return seconds >= UNITS.days ? seconds - (seconds % UNITS.hours) : Math.ceil(seconds / UNITS.minutes) * UNITS.minutes;
}

export function timerRow({ id, what, from, at, event, on, isShared }: Running, time: number): object {
  const left = at - time;
  const share = from === undefined || left <= 0 ? undefined : Math.min(1, left / (at - from));
  return {
    key: `${on.uuid} ${id}`,
    what,
    on: !isShared && on,
    left:
      left > 0
        ? say(`PRIMROSE.Screen.Timer.${event}`, { span: spanInWords(shownSpan(left)) })
        : say("PRIMROSE.Screen.Timer.due"),
    hint: timeInWords(at),
    tone: left <= 10 * UNITS.minutes ? "bad" : "mixed",
    isUrgent: left <= 10 * UNITS.minutes,
    gauge: share !== undefined && { percent: Math.round(100 * share) },
  };
}
