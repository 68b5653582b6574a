import { hasPresence, isAway } from "../../rules/common/presence.ts";
import { APTITUDES, revellerOf } from "../../rules/common/revels.ts";
import { listOf, say, type Text } from "../../rules/common/text.ts";
import type { Doc } from "../../rules/common/world.ts";
import { playerName } from "../../rules/pubcrawl/blackout.ts";
import { drinksThisTurn } from "../../rules/pubcrawl/drinks.ts";
import { crewmateIn, isVisitor, nightIn, type Crewmate } from "../../rules/pubcrawl/night.ts";
import { pubAt, pubsIn } from "../../rules/pubcrawl/pub.ts";
import { CHAIN, effectOf, hasMark, sobrietyName, sobrietyOf, type Mark } from "../../rules/pubcrawl/sobriety.ts";
import { turnsInWords, turnsTo } from "../../rules/pubcrawl/travel.ts";
import { isPlayed } from "../common/games.ts";
import { actorAt } from "../common/ledger/actors.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { ledger } from "../common/ledger/connection.ts";
import { seats } from "../common/ledger/seats.ts";
import { store } from "../common/ledger/store.ts";

export function isMine({ uuid }: Doc): boolean {
  return !!actorAt(uuid)?.isOwner;
}

/** Everyone who could go on a night out, of the games that this world plays. */
export function drinkers(): Doc[] {
  return store.actors().filter((doc) => {
    const reveller = revellerOf(ledger().context, doc);
    return hasPresence(doc) && !!reveller && isPlayed(reveller.game) && !reveller.isOut(doc);
  });
}

/** This user's characters who could be in the crew, and are not. */
export function outsiders(): Doc[] {
  return drinkers().filter((doc) => isMine(doc) && !crewmateIn(store, doc.uuid));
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

function hintAt(doc: Doc, mark: Mark | "sober"): Text {
  return say(`PRIMROSE.Sobriety.Hint.${mark}`, { effect: effectOf(ledger().context, doc, mark) });
}

/** For a visitor: how the night's words read in her own game. */
function termsOf(doc: Doc): object | undefined {
  const reveller = revellerOf(ledger().context, doc);
  if (!reveller || !isVisitor(reveller)) return undefined;
  const { rule, favor, disfavor, aptitudes } = reveller.terms;
  const names = Object.fromEntries(APTITUDES.map((aptitude) => [aptitude, listOf(aptitudes[aptitude])]));
  return {
    rule: say("PRIMROSE.Revel.TestsWith", { rule }),
    hint: say("PRIMROSE.Revel.Terms", { ...names, favor, disfavor }),
  };
}

function tagsOf(doc: Doc, mate: Crewmate | undefined): object[] {
  const { context } = ledger();
  const disfavor = revellerOf(context, doc)?.terms.disfavor ?? "";
  const tags = {
    hungover: hasMark(context, doc, "hungover") && hintAt(doc, "hungover"),
    fumbling: hasMark(context, doc, "fumbling") && hintAt(doc, "fumbling"),
    excess: mate && drinksThisTurn(mate) > 1 && say("PRIMROSE.Sobriety.Hint.excess", { disfavor }),
    watered: mate?.watered && say("PRIMROSE.Sobriety.Hint.watered"),
    away: isAway(doc) && say("PRIMROSE.Sobriety.Hint.away"),
  };
  return Object.entries(tags).flatMap(([id, hint]) => (hint ? [{ label: `PRIMROSE.Pubcrawl.Tag.${id}`, hint }] : []));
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
  const { purse, resolve } = revellerOf(ledger().context, doc) ?? {};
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
    purse: purse?.held(doc, campaign) ?? say("PRIMROSE.Revel.Slate"),
    purseHint: purse ? "PRIMROSE.Pubcrawl.PurseHint" : "PRIMROSE.Revel.SlateHint",
    drinks: drinks.map(({ id, name, size, price }) => ({
      id,
      label: say(purse ? "PRIMROSE.Pubcrawl.OnTheList" : "PRIMROSE.Revel.Unpriced", {
        name,
        price: purse?.priced(price, campaign) ?? "",
        size: say(`PRIMROSE.Pub.SizeName.${size}`),
      }),
    })),
    destinations,
    onWater: mate.onWater,
    isBraced: mate.braced,
    hasResolve: !!resolve,
    mayBrace: mate.braced || !!resolve?.left(doc),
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
      hint: hintAt(doc, id),
      isCurrent: id === state,
    })),
    terms: termsOf(doc),
    tags: tagsOf(doc, mate),
    isHungover: hasMark(ledger().context, doc, "hungover"),
    isMine: isMine(doc),
    where: mate && whereabouts(mate),
    glass: mate && glassOf(mate),
    choices: mate && isMine(doc) ? choicesOf(doc, mate) : undefined,
  };
}
