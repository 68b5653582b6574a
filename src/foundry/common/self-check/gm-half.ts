import { say } from "../../../rules/common/text.ts";
import { playedSubjects } from "../subject.ts";
import { inWords } from "../words.ts";
import { demand, eventually, runChecks, type Result } from "./check.ts";
import { gmChecks } from "./host-checks.ts";
import { isScratch, Scratch } from "./scratch.ts";
import { leaveWord, replyFrom, type Summons } from "./summons.ts";

const PLAYER_PATIENCE = 90_000;

type OnResult = (result: Result) => void;

async function askPlayer(player: User.Implementation, scratch: Scratch, onResult: OnResult): Promise<void> {
  const stages: Summons["stages"] = {};
  for (const subject of playedSubjects()) {
    const { own, other } = await (await subject.selfChecks()).stage(scratch);
    await own.update({ ownership: { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    stages[subject.id] = [own.uuid, other.uuid];
  }
  try {
    await leaveWord(player, { stages });
    await eventually(() => replyFrom(player)?.results.length, "the player's window to answer", PLAYER_PATIENCE);
    replyFrom(player)?.results.forEach(onResult);
  } finally {
    await leaveWord(player, null);
  }
}

/** Runs the GM's half, has a connected player's window run hers, and removes everything that either made. */
export async function runSelfCheck(onResult: OnResult): Promise<void> {
  const scratch = new Scratch();
  await scratch.clear();
  await runChecks(gmChecks, scratch, onResult);
  for (const subject of playedSubjects()) await runChecks((await subject.selfChecks()).gm, scratch, onResult);

  const player = game.users.find(({ active, isGM }) => active && !isGM);
  if (player) await runChecks({ playerHalf: () => askPlayer(player, scratch, onResult) }, scratch, onResult);
  else onResult({ id: "playerHalf", status: "skipped", detail: inWords(say("PRIMROSE.SelfCheck.NoPlayer")) });

  const cleared = async (): Promise<void> => {
    await scratch.clear();
    demand(!game.actors.some(isScratch) && !game.scenes.some(isScratch), "no scratch document to be left");
  };
  await runChecks({ cleared }, scratch, onResult);
}
