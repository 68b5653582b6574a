import { afflictionName, isInForce, mortalOf } from "../../../rules/common/hazards.ts";
import type { Gauge, Tag } from "../../../rules/common/outlook.ts";
import { borrowerOf, isAway } from "../../../rules/common/presence.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { actorAt } from "../ledger/actors.ts";
import { docOf } from "../ledger/store.ts";
import { players } from "../players.ts";
import { isScratch } from "../self-check/scratch.ts";
import { subjects } from "../subject.ts";
import { inWords } from "../words.ts";
import { sourceOf, type Sight, type Source } from "./lookout.ts";

export interface Member {
  actor: Actor.Implementation;
  doc: Doc;
  source: Source;
  isGroup: boolean;
  owners: User.Implementation[];
}

/** Players' characters, then parties and ships, then those who are away, and last those whom nobody plays. */
function rank({ doc, isGroup, owners }: Member): number {
  if (isGroup) return 1;
  return owners.length ? (isAway(doc) ? 2 : 0) : 3;
}

export function castIn(sight: Sight): Member[] {
  const everyPlayer = players();
  const members = game.actors.contents.flatMap((actor): Member[] => {
    const doc = docOf(actor);
    const source = sourceOf(sight, doc);
    const part = source?.cast[doc.type];
    if (!source || part === "extra" || isScratch(actor)) return [];
    const owners = everyPlayer.filter((user) => actor.testUserPermission(user, "OWNER"));
    return [{ actor, doc, source, isGroup: part === "group", owners }];
  });
  const names = new Intl.Collator(game.i18n.lang);
  return members.sort((a, b) => rank(a) - rank(b) || names.compare(a.doc.name, b.doc.name));
}

function playerLine({ doc, owners }: Member): { text: Text; state: string } {
  const borrower = owners.find(({ id }) => id === borrowerOf(doc));
  const here = (borrower?.active ? [borrower] : owners).filter(({ active }) => active);
  const state = !owners.length ? "unplayed" : isAway(doc) ? "away" : here.length ? "here" : "offline";
  const names = listOf((state === "here" ? here : owners).map(({ name }) => name));
  const presence = borrower?.active ? "lent" : here.length > 1 ? "shared" : "here";
  return { state, text: say(`PRIMROSE.Screen.Player.${state === "here" ? presence : state}`, { names }) };
}

function gaugeContext({ label, value, max, shape, tone }: Gauge): object {
  const count = { value: Math.round(value * 10) / 10, max };
  return {
    ...{ label, tone, ...count },
    hint: say("PRIMROSE.Screen.Gauge", { label, ...count }),
    pips: shape === "track" && Array.from({ length: max }, (_, index) => ({ isFull: index < value })),
    percent: max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0,
  };
}

/** What any game's character may have upon her. */
function sharedTags(sight: Sight, doc: Doc): Tag[] {
  const [actor, { time }] = [actorAt(doc.uuid), sight.world];
  const statuses = subjects.flatMap((subject) => subject.statuses).filter((status) => actor && status.isOn(actor));
  const afflictions = (mortalOf(sight, doc)?.afflictions(doc) ?? []).filter((each) => isInForce(each, time));
  return [
    ...statuses.map(({ name }): Tag => ({ text: say(name), tone: "bad" })),
    ...afflictions.map((each): Tag => ({ text: afflictionName(each), tone: each.value > 0 ? "good" : "mixed" })),
  ];
}

export function tileOf(sight: Sight, member: Member): object {
  const { source, isGroup } = member;
  // A doc's `items` are gathered afresh at each reading.
  const doc = { ...member.doc };
  const glance = source.glance?.(sight, doc);
  const tags = [...sharedTags(sight, doc), ...(glance?.tags ?? [])];
  return {
    ...{ uuid: doc.uuid, name: doc.name, img: doc.img, look: source.look },
    calling: glance?.calling,
    player: !isGroup && playerLine(member),
    gauges: glance?.gauges.map(gaugeContext),
    readings: glance?.readings,
    tags: [...new Map(tags.map((tag) => [inWords(tag.text), tag])).values()],
  };
}
