import { SIDES } from "../../../rules/tarot/challenge/state.ts";
import { count, flag, group, list, oneOf, text, texts, whole } from "../../common/fields.ts";

export const challengeField = () =>
  group({
    round: count(),
    deal: text(),
    steps: count(),
    count: count(),
    call: count(),
    fool: flag(),
    zones: flag(),
    engagement: flag(),
    fighters: list({
      id: text(),
      side: oneOf(SIDES, "foes"),
      hand: text(),
      initiative: text(),
      calledAt: count(),
      acted: flag(),
      stuns: count(),
      zone: text(),
      laid: group({ card: text(), action: text(), way: text(), target: text(), onTurn: flag(), favor: whole(0, {}) }),
      unloaded: texts(),
      strays: texts(),
      dropped: texts(),
    }),
    shown: list({ id: text() }),
    engaged: list({ id: text(), pair: texts() }),
    lingering: list({
      id: text(),
      kind: text(),
      item: text(),
      by: text(),
      round: count(),
      card: text(),
      value: whole(0, {}),
      zone: text(),
      inside: texts(),
    }),
  });
