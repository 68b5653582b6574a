import { describeAnnouncement } from "../common/announcement.ts";
import type { Part, Tone } from "../common/parts.ts";
import type { Story } from "../common/play.ts";
import { listOf, namesOf, say, type Text } from "../common/text.ts";
import { statName } from "./character.ts";
import type { Tier } from "./odds.ts";
import type { RollState } from "./roll-state.ts";

export const TONES: Record<Tier, Tone> = { miss: "bad", success: "mixed", overwhelming: "good" };

export function tierName(tier: Tier): Text {
  return say(`PRIMROSE.Tier.${tier}`);
}

export function describeRoll(state: RollState): Part[] {
  const { roller, target, companions, tier, stake, cause, faces, total, modifiers } = state;
  const names = {
    name: roller.name,
    stat: statName(state.stat),
    target: listOf(state.targets.map(({ ref }) => ref.name)),
  };
  const asides = [
    companions.length > 0 && say("PRIMROSE.Roll.Leads", { companions: namesOf(companions) }),
    stake !== undefined && say("PRIMROSE.Roll.AtStake", { amount: stake, cause: cause.label }),
    state.overridden && say("PRIMROSE.Roll.Overridden"),
  ];
  return [
    {
      type: "heading",
      title: state.title,
      detail: say(target ? "PRIMROSE.Roll.DetailAt" : "PRIMROSE.Roll.Detail", names),
      img: state.img,
    },
    { type: "dice", faces, total, modifiers },
    { type: "outcome", tone: TONES[tier], label: tierName(tier), text: state.outcome?.text ?? "" },
    ...asides.flatMap((text): Part[] => (text ? [{ type: "text", text }] : [])),
  ];
}

/** The cards with which an adventurer has answered the roll. */
export function describeAnswers(story: Story): Part[] {
  return describeAnnouncement(story).filter(({ type }) => type === "cards" || type === "outcome");
}
