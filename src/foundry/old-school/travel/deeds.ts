import type { Startable } from "../../../rules/common/rulebook.ts";
import { say } from "../../../rules/common/text.ts";
import { partyIn } from "../../../rules/old-school/party.ts";
import { encounter } from "../../../rules/old-school/travel/encounter.ts";
import { kindle, tendLight, TENDINGS } from "../../../rules/old-school/travel/light.ts";
import { addMember, mayEnlist, removeMember, ride } from "../../../rules/old-school/travel/muster.ts";
import { restATurn, restTheNight } from "../../../rules/old-school/travel/rest.ts";
import { countAfresh, pressOn } from "../../../rules/old-school/travel/travel.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { prompt } from "../../common/windows/prompt.ts";
import { inWords, warn } from "../../common/words.ts";
import type { Drop } from "../../common/feature.ts";
import { mountsOf } from "./member-rows.ts";

/** The card is always public: what is secret in it is kept to the GM part by part. */
function starting(procedure: Startable<Record<string, never>>): Deed {
  return ({ uuid }) => ledger().start(procedure, uuid, {});
}

async function pick(title: string, accepts: (actor: Actor.Implementation) => boolean): Promise<string | undefined> {
  const { pickActor } = await import("../../common/windows/pick-actor.ts");
  return pickActor({ title, accepts: ({ actor }) => accepts(actor) });
}

export const travelDeeds = {
  pressOn: starting(pressOn),
  restATurn: starting(restATurn),
  restTheNight: starting(restTheNight),
  countAfresh: starting(countAfresh),
  rollEncounter: ({ uuid }) => ledger().start(encounter, uuid, {}, { mode: "gm" }),

  async addMember(actor) {
    const members = partyIn(docOf(actor))?.members.map(({ uuid }) => uuid) ?? [];
    const isWelcome = (other: Actor.Implementation): boolean =>
      !members.includes(other.uuid) && mayEnlist(docOf(other), game.user.isGM);
    const member = await pick(inWords(say("PRIMROSE.Members.Pick", { party: actor.name })), isWelcome);
    if (member) await ledger().start(addMember, actor.uuid, { member });
  },
  removeMember: ({ uuid }, control) => ledger().start(removeMember, uuid, { member: dataOf(control, "member") }),

  async mountUp(actor, control) {
    const party = partyIn(docOf(actor));
    const mounts = party ? mountsOf(party).map(({ uuid, name, img }) => ({ uuid, name, img })) : [];
    const ask = (): Promise<string | undefined> =>
      prompt({
        title: inWords(say("PRIMROSE.Members.PickMount")),
        template: "systems/primrose/templates/old-school/travel/pick-mount.hbs",
        width: 320,
        context: () => ({ mounts }),
        submit: (entries) => entries.text("mount"),
      });
    const mount = mounts.length > 1 ? await ask() : mounts[0]?.uuid;
    if (mount) await ledger().start(ride, actor.uuid, { member: dataOf(control, "member"), mount });
  },
  dismount: ({ uuid }, control) => ledger().start(ride, uuid, { member: dataOf(control, "member"), mount: "" }),

  kindle: (_actor, control) => ledger().start(kindle, dataOf(control, "bearer"), { item: dataOf(control, "lamp") }),
  async tendLight(_actor, control) {
    const how = TENDINGS.find((tending) => tending === dataOf(control, "how"));
    if (how) await ledger().start(tendLight, dataOf(control, "bearer"), { light: dataOf(control, "light"), how });
  },
} satisfies Record<string, Deed>;

export const openMember: Deed = (_actor, control) => openSheet(actorAt(dataOf(control, "member")));

/** An actor in a compendium is nobody yet, so a GM's drop brings her into the world first. */
async function imported(dropped: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!dropped.pack) return dropped;
  if (game.user.isGM) return Actor.implementation.create(game.actors.fromCompendium(dropped));
  warn(say("PRIMROSE.Members.Refused.InPack", { name: dropped.name }));
  return undefined;
}

export function dropMember({ actor, dropped }: Drop<Actor.Implementation>): Promise<unknown> | undefined {
  if (!partyIn(docOf(actor))) return undefined;
  return imported(dropped).then((member) => member && ledger().start(addMember, actor.uuid, { member: member.uuid }));
}
