import type { Ref } from "../../../common/world.ts";
import { ADA, BEA, CAT, party } from "../../testing/party.ts";
import { INTIMACY_SETTING } from "../mode.ts";
import { shareScene } from "../rules.ts";
import { rehearse } from "../scene.ts";
import type { Chosen } from "../terms.ts";

export const AGREE = "Intimacy.Agree";

/** The usual party, with the moves switched on. Ada proposes. */
export function lovers() {
  const game = party();
  const { table, gm, ann, bo, cy } = game;
  table.settings[INTIMACY_SETTING] = "written";
  const stage = gm.tab.ledger.context;
  const players = new Map([
    [ADA, ann],
    [BEA, bo],
    [CAT, cy],
  ]);

  const rehearsal = (partners: Ref[], chosen: Chosen = {}) =>
    rehearse(stage, { people: [ADA, ...partners].map(({ uuid }) => uuid), chosen });
  const start = (partners: Ref[], chosen?: Chosen) => ann.start(shareScene, ADA, rehearsal(partners, chosen).scene);

  /** Starts a scene, and has each agree for herself. */
  async function share(partners: Ref[], chosen?: Chosen) {
    const at = await start(partners, chosen);
    for (const who of [ADA, ...partners]) {
      const user = players.get(who) ?? gm;
      const result = await user.choose(at, user.options(at)[0]!, {}, who);
      if (result !== "done") throw new Error(`${who.name} could not agree: ${result}`);
    }
    return at;
  }

  return { ...game, stage, rehearsal, start, share };
}
