import { hasPresence, isAway } from "../../rules/common/presence.ts";
import { revellerOf } from "../../rules/common/revels.ts";
import { listOf, say, type Text } from "../../rules/common/text.ts";
import type { Doc } from "../../rules/common/world.ts";
import { playerName } from "../../rules/pubcrawl/blackout.ts";
import { drinksThisTurn } from "../../rules/pubcrawl/drinks.ts";
import { crewmateIn, nightIn, type Crewmate } from "../../rules/pubcrawl/night.ts";
import { pubAt, pubsIn } from "../../rules/pubcrawl/pub.ts";
import { CHAIN, hasMark, sobrietyName, sobrietyOf } from "../../rules/pubcrawl/sobriety.ts";
import { turnsInWords, turnsTo } from "../../rules/pubcrawl/travel.ts";
import { actorAt } from "../common/ledger/actors.ts";
import { ledger } from "../common/ledger/connection.ts";
import { seats } from "../common/ledger/seats.ts";
import { store } from "../common/ledger/store.ts";

export function isMine({ uuid }: Doc): boolean {
  return !!actorAt(uuid)?.isOwner;
}

/** This user's characters who could be in the crew, and are not. */
export function outsiders(): Doc[] {
  const canDrink = (doc: Doc): boolean => hasPresence(doc) && !!revellerOf(ledger().context, doc);
  return store.actors().filter((doc) => canDrink(doc) && isMine(doc) && !crewmateIn(store, doc.uuid));
}

export function whereabouts({ at, to, turnsLeft }: Crewmate): Text {
  const pub = pubAt(store, to || at)?.name ?? "";
  return to
    ? say("PRIMROSE.Pubcrawl.Walking", { pub, turns: turnsInWords(turnsLeft) })
    : say("PRIMROSE.Pubcrawl.Where.situations", { pub });
}

function playersOf(uuid: string): Text | undefined {
  const names = seats.owners(uuid).map((id) => game.users.get(id)?.name ?? "");
  return names.length ? listOf(names) : undefined;
}

function playedBy(doc: Doc, mate: Crewmate | undefined): Text {
  const standIn = sobrietyOf(ledger().context, doc) === "blackout" ? mate?.playedBy : "";
  const player = playersOf(standIn || doc.uuid) ?? playerName(store, "gm");
  return say("PRIMROSE.Pubcrawl.PlayedBy", { player });
}

function tagsOf(doc: Doc, mate: Crewmate | undefined): object[] {
  const { context } = ledger();
  const tags = {
    hungover: hasMark(context, doc, "hungover"),
    fumbling: hasMark(context, doc, "fumbling"),
    excess: mate && drinksThisTurn(mate) > 1,
    watered: mate?.watered,
    away: isAway(doc),
  };
  return Object.entries(tags).flatMap(([id, isOn]) =>
    isOn ? [{ label: `PRIMROSE.Pubcrawl.Tag.${id}`, hint: `PRIMROSE.Sobriety.Hint.${id}` }] : [],
  );
}

function glassOf({ drink, gulps, full, onWater, bought }: Crewmate): object {
  const without = onWater ? "Water" : bought ? "Shot" : full ? "Empty" : "None";
  return {
    label: gulps ? drink : say(`PRIMROSE.Pubcrawl.Glass.${without}`),
    level: onWater ? 100 : full && (100 * gulps) / full,
    onWater,
    gulps: gulps ? say("PRIMROSE.Pubcrawl.Gulps", { gulps, full }) : undefined,
  };
}

function choicesOf(doc: Doc, mate: Crewmate): object {
  const reveller = revellerOf(ledger().context, doc);
  const isServing = !mate.to && store.time < nightIn(store).closes;
  const drinks = (isServing ? pubAt(store, mate.at)?.system.drinks : undefined) ?? [];
  const destinations = pubsIn(store).flatMap(({ _id: id, name }) => {
    const turns = turnsTo(store, mate, id);
    if (turns === undefined) return [];
    return [
      {
        id,
        label: say(turns ? "PRIMROSE.Pubcrawl.Destination" : "PRIMROSE.Pubcrawl.Stay", {
          pub: name,
          turns: turnsInWords(turns),
        }),
      },
    ];
  });
  return {
    purse: reveller && say("PRIMROSE.Pubcrawl.Purse", { count: reveller.purse(doc) }),
    drinks: drinks.map(({ id, name, size, price }) => ({
      id,
      label: say("PRIMROSE.Pubcrawl.OnTheList", { name, price, size: say(`PRIMROSE.Pub.SizeName.${size}`) }),
    })),
    destinations,
    onWater: mate.onWater,
    isBraced: mate.braced,
    mayBrace: mate.braced || !!reveller?.resolve(doc),
  };
}

/** One row of the crew. Without `mate`, it is for someone who is still feeling an earlier night. */
export function crewmateContext(doc: Doc, mate?: Crewmate): object {
  const { uuid, name, img } = doc;
  const state = sobrietyOf(ledger().context, doc);
  return {
    uuid,
    name,
    img,
    state,
    player: playedBy(doc, mate),
    chain: CHAIN.map((id) => ({
      id,
      label: sobrietyName(id),
      hint: `PRIMROSE.Sobriety.Hint.${id}`,
      isCurrent: id === state,
    })),
    tags: tagsOf(doc, mate),
    isHungover: hasMark(ledger().context, doc, "hungover"),
    isMine: isMine(doc),
    where: mate && whereabouts(mate),
    glass: mate && glassOf(mate),
    choices: mate && isMine(doc) ? choicesOf(doc, mate) : undefined,
  };
}
