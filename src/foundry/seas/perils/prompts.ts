import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { actorUuid, type Doc } from "../../../rules/common/world.ts";
import { aboard } from "../../../rules/seas/crew.ts";
import { abandon, isRefuge } from "../../../rules/seas/perils/abandoning.ts";
import { standingOf } from "../../../rules/seas/perils/maelstrom.ts";
import { HELM_DIE } from "../../../rules/seas/perils/odds.ts";
import { makeAmends } from "../../../rules/seas/perils/whales.ts";
import { soundHands, touchWater } from "../../../rules/seas/perils/zombies.ts";
import { shipIn } from "../../../rules/seas/ship.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { shippedActors } from "../../common/shipped.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";

const TEMPLATE = "systems/primrose/templates/seas/perils/who.hbs";

function crewBoxes(actor: Actor.Implementation, entries: Entries | undefined, isTicked: boolean): object[] {
  return aboard(ledger().context, docOf(actor)).map(({ uuid, name }) => ({
    uuid,
    name,
    isChosen: entries ? entries.all("who").includes(uuid) : isTicked,
  }));
}

function refugeOption(doc: Doc, isNew: boolean): object[] {
  const ship = shipIn(doc);
  if (!ship || !isRefuge(doc)) return [];
  const kind = isNew ? "New" : standingOf(ship) === "caught" ? "Caught" : "Spare";
  const { pull, escape } = ship.maelstrom;
  const label = say(`PRIMROSE.Abandon.Option.${kind}`, { name: doc.name, die: HELM_DIE[ship.vessel], pull, escape });
  return [{ uuid: doc.uuid, label }];
}

export async function askToAbandon(actor: Actor.Implementation): Promise<void> {
  const packed = (await shippedActors()).sort((a, b) => a.sort - b.sort);
  const afloat = acquaintances().filter(({ uuid }) => uuid !== actor.uuid);
  const refuges = [
    ...afloat.flatMap((other) => refugeOption(docOf(other.actor), false)),
    ...packed.flatMap((other) => refugeOption(docOf(other), true)),
  ];
  const id = foundry.utils.randomID();
  const onto = await prompt({
    title: "PRIMROSE.Abandon.Title",
    template: TEMPLATE,
    context(entries) {
      const most = shipIn(docOf(actor))?.hands.count ?? 0;
      const words = { hint: "PRIMROSE.Abandon.Hint", who: "PRIMROSE.Abandon.Who", submit: "PRIMROSE.Abandon.Submit" };
      return { ...words, refuges, crew: crewBoxes(actor, entries, true), most, hands: most };
    },
    async submit(entries) {
      const input = { id, onto: entries.text("onto"), who: entries.all("who"), hands: entries.number("hands") };
      return (await accepted(ledger().start(abandon, actor.uuid, input))) && input.onto;
    },
  });
  if (onto) await openSheet(actorAt(actorUuid(id)) ?? actorAt(onto));
}

export function askWhoTouched(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Sickness.Contact",
    template: TEMPLATE,
    context(entries) {
      const ship = shipIn(docOf(actor));
      const words = {
        hint: "PRIMROSE.Sickness.Hint",
        who: "PRIMROSE.Sickness.Who",
        submit: "PRIMROSE.Sickness.Submit",
      };
      return { ...words, crew: crewBoxes(actor, entries, false), most: ship && soundHands(ship), hands: 0 };
    },
    submit: (entries) =>
      accepted(ledger().start(touchWater, actor.uuid, { who: entries.all("who"), hands: entries.number("hands") })),
  });
}

export function askForAmends({ uuid }: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Whales.Amends",
    template: "systems/primrose/templates/seas/perils/amends.hbs",
    context: () => ({ most: MAX_LINE }),
    submit: (entries) => accepted(ledger().start(makeAmends, uuid, { how: entries.text("how") })),
  });
}
