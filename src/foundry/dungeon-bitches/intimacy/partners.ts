import { Refusal, say, type Text } from "../../../rules/common/text.ts";
import { holdsBonds } from "../../../rules/dungeon-bitches/bonds.ts";
import { isBroken } from "../../../rules/dungeon-bitches/character.ts";
import { rehearse } from "../../../rules/dungeon-bitches/intimacy/scene.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { actorAt, publicName } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { seats } from "../../common/ledger/seats.ts";
import { docOf } from "../../common/ledger/store.ts";
import { prompt } from "../../common/windows/prompt.ts";
import { inWords, warn } from "../../common/words.ts";
import { intimacyMode } from "./setting.ts";
import { openTalk, talkBetween } from "./talks.ts";
import { voiceOf } from "./voices.ts";

function absenceOf(uuid: string): Text {
  return say(seats.owners(uuid).length ? "PRIMROSE.Intimacy.Away.Player" : "PRIMROSE.Intimacy.Away.GM");
}

function requireVoice(uuid: string): string {
  const [voice, actor] = [voiceOf(uuid), actorAt(uuid)];
  if (voice) return voice;
  throw new Refusal("PRIMROSE.Intimacy.Refused.Away", { name: actor ? publicName(actor) : "", why: absenceOf(uuid) });
}

function propose(people: string[]): void {
  const { scene } = rehearse(ledger().context, { people, chosen: {} });
  const voices = Object.fromEntries(people.map((uuid) => [uuid, requireVoice(uuid)]));
  if (!Object.values(voices).includes(game.user.id)) throw new Refusal("PRIMROSE.Intimacy.Refused.Bystander");
  if (talkBetween(people)) throw new Refusal("PRIMROSE.Intimacy.Refused.Twice");
  openTalk({ id: foundry.utils.randomID(), scene, voices, revision: 0, agreed: [], isSealed: false });
}

function candidatesFor(actor: Actor.Implementation): object[] {
  return acquaintances()
    .map((known) => docOf(known.actor))
    .filter((doc) => doc.uuid !== actor.uuid && holdsBonds(doc) && !isBroken(doc))
    .map(({ uuid, name, img }) => ({ uuid, name, img, absence: voiceOf(uuid) ? undefined : absenceOf(uuid) }));
}

export async function askPartners(actor: Actor.Implementation): Promise<unknown> {
  if (intimacyMode() === "off") {
    warn(say("PRIMROSE.Intimacy.Refused.Off"));
    return undefined;
  }
  return prompt({
    title: inWords(say("PRIMROSE.Intimacy.Partners.Title", { name: publicName(actor) })),
    template: "systems/primrose/templates/dungeon-bitches/intimacy-partners.hbs",
    context: () => ({ candidates: candidatesFor(actor) }),
    submit(entries) {
      try {
        propose([actor.uuid, ...entries.all("partner")]);
        return true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        warn(error.reason);
        return undefined;
      }
    },
  });
}
