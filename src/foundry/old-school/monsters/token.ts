import type { Dice } from "../../../rules/common/dice.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { freshCopy } from "../../../rules/old-school/monsters/hit-points.ts";
import { prefillDelta } from "../../common/compat.ts";
import { host } from "../../common/ledger/host.ts";
import { docOf } from "../../common/ledger/store.ts";

const dice: Dice = { roll: async (request) => (await host.roll(request)).faces };

export class PrimroseToken extends TokenDocument {
  /**
   * Only the tab that places a token runs this, and the hit points are part of its one write.
   * A token that is pasted, or brought back after deletion, has hit points already, and keeps them.
   */
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const monster = !this.actorLink && this.baseActor && monsterOf(docOf(this.baseActor));
    if (monster && !foundry.utils.hasProperty(args[0], "delta.system.hp")) {
      prefillDelta(this, await freshCopy(dice, monster));
    }
    return undefined;
  }
}
