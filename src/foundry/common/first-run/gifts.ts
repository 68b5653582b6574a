import { inPlay, isOwedGift, successor } from "../../../rules/common/gifts.ts";
import { deriveId } from "../../../rules/common/ids.ts";
import { say } from "../../../rules/common/text.ts";
import { playedGames } from "../games.ts";
import { players } from "../players.ts";
import { Queue } from "../queue.ts";
import { inWords } from "../words.ts";
import { standingOf } from "./standing.ts";
import { loadStarters, type Starter } from "./starter.ts";

/** Two GMs work out the same id, and so cannot make one each. An id that has since gone to someone else is passed by. */
function freeId(user: User.Implementation, { id }: Starter): string {
  for (let attempt = 0; ; attempt++) {
    const candidate = deriveId("gift", user.uuid, id, attempt);
    if (!game.actors.has(candidate)) return candidate;
  }
}

/** Makes her an empty character of that game, and assigns it. With no game, it records that she was passed over. */
export async function give(user: User.Implementation, starter: Starter | undefined): Promise<void> {
  if (!starter) {
    await user.update({ flags: { primrose: { gift: "" } } });
    return;
  }
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const _id = freeId(user, starter);
  const name = inWords(say("PRIMROSE.SetUp.Gift.Name", { player: user.name }));
  const ownership = { default: LIMITED, [user.id ?? ""]: OWNER };
  const actor = await Actor.implementation.create({ _id, name, type: starter.type, ownership }, { keepId: true });
  if (!actor) throw new Error(inWords(say("PRIMROSE.SetUp.Gift.NotMade", { player: user.name })));
  await user.update({ character: _id, flags: { primrose: { gift: _id } } });
}

/** The players who have no character in any of these games. */
export function emptyHanded(starters: Starter[]): User.Implementation[] {
  const games = starters.map(({ id }) => id);
  return players().filter((user) => inPlay(standingOf(user, starters), games).length === 0);
}

/** The set-up and the upkeep take turns, so that they never both give to one player. */
export const giving = new Queue();

/** The users for whom a write failed. Each is reported once, and tried again when this tab is next loaded. */
const failed = new Set<User.Implementation>();

async function tend(user: User.Implementation, starters: Starter[]): Promise<void> {
  const [standing, games] = [standingOf(user, starters), playedGames()];
  const heir = successor(standing, games);
  const first = starters.find(({ id }) => games.includes(id));
  if (heir) await user.update({ character: heir.id });
  else if (isOwedGift(standing, games)) await give(user, first);
  else if (standing.gift === undefined) {
    // She came with a character, and must not pass for a newcomer once it is gone.
    await user.update({ flags: { primrose: { gift: inPlay(standing, games)[0]?.id ?? "" } } });
  }
}

let isQueued = false;

/** Looks after players who join later, and those who chose another game than their gift's. */
export async function tendGifts(): Promise<void> {
  if (isQueued) return;
  isQueued = true;
  await giving.run(async () => {
    isQueued = false;
    const starters = await loadStarters();
    for (const user of players().filter((each) => !failed.has(each))) {
      failed.add(user);
      await tend(user, starters);
      failed.delete(user);
    }
  });
}
