import { spanInWords, timeInWords } from "../../../rules/common/clock.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { isDead } from "../../../rules/old-school/fighter.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { doomOf } from "../../../rules/old-school/sickness.ts";
import { chanceNow } from "../../../rules/seas/chance.ts";
import { summonedAs } from "../../../rules/seas/library.ts";
import { GHOST, GHOST_CHANCE } from "../../../rules/seas/perils/haunting.ts";
import { watersOf } from "../../../rules/seas/sea.ts";
import type { Ship } from "../../../rules/seas/ship.ts";
import { importedActor } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { ofEverything } from "../../common/ledger/news.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { shippedActors } from "../../common/shipped.ts";
import { inBackground } from "../../common/words.ts";

/** The two perils that follow a vessel out of their seas. */

type Patient = { id: string; name: Text; dies: number };

export function sicknessContext(doc: Doc, ship: Ship): object | undefined {
  const named = ship.crew.flatMap<Patient>(({ uuid }) => {
    const who = store.read(uuid);
    const doom = who && doomOf(ledger().context, who);
    return doom ? [{ id: uuid, name: who.name, dies: doom.start }] : [];
  });
  const hands = ship.sickHands.map((hand) => ({ ...hand, name: say("PRIMROSE.Sickness.AHand") }));
  const sick = [...named, ...hands]
    .sort((a, b) => a.dies - b.dies)
    .map(({ id, name, dies }) => {
      const left = dies - store.time;
      const countdown =
        left > 0 ? say("PRIMROSE.Sickness.Left", { span: spanInWords(left) }) : say("PRIMROSE.Sickness.Out");
      return { id, name, countdown, hint: timeInWords(dies) };
    });
  const isHere = watersOf(doc).peril === "zombies";
  return isHere || sick.length ? { isHere, sick, isFishing: isHere && ship.orders.fishing } : undefined;
}

/** A sheet is drawn at once, so the compendium is asked in the background, and only when there is a haunting. */
let shippedGhost: string | undefined;

async function lookUpGhost(): Promise<void> {
  shippedGhost = "";
  shippedGhost = (await shippedActors()).find(({ flags }) => flags.primrose?.slug === GHOST)?.uuid ?? "";
  ofEverything();
}

/** The GM's own copy, or else the one that a watch has brought into the directory. */
function ghostAbroad(): Doc | undefined {
  if (shippedGhost === undefined) inBackground(lookUpGhost());
  const copy = importedActor(GHOST);
  return copy ? docOf(copy) : store.read(summonedAs(shippedGhost ?? ""));
}

export function whalesContext(doc: Doc, ship: Ship): object | undefined {
  const [isHere, { isOn, isGhostSlain }] = [watersOf(doc).peril === "whales", ship.haunting];
  if (!isOn) return isHere ? { isHere, isSearching: ship.orders.searching } : undefined;
  const ghost = ghostAbroad();
  const isSlain = isGhostSlain || (!!ghost && isDead(ghost));
  const isStalked = game.user.isGM && !isSlain;
  const sweeps = monsterOf(ghost)?.attacks.filter(({ aim }) => aim === "unerring");
  return {
    isHere,
    isSlain,
    isHaunted: true,
    isSearching: ship.orders.searching,
    chance:
      isStalked && say("PRIMROSE.Whales.Chance", { chance: chanceNow(ship, GHOST_CHANCE), sides: GHOST_CHANCE.sides }),
    ghost: isStalked && ghost && { uuid: ghost.uuid, name: ghost.name, sweeps },
  };
}
