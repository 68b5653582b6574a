import { say } from "../../../rules/common/text.ts";
import { actorAt } from "../ledger/actors.ts";
import { playedSubjects } from "../subject.ts";
import { inform } from "../words.ts";
import { runChecks, type Result } from "./check.ts";
import { playerChecks } from "./host-checks.ts";
import { isScratch } from "./scratch.ts";
import { leaveWord, type Summons } from "./summons.ts";

export async function runPlayerHalf({ stages }: Summons): Promise<void> {
  inform(say("PRIMROSE.SelfCheck.PlayerNotice"));
  const results: Result[] = [];
  for (const [index, subject] of playedSubjects().entries()) {
    const [own, other] = (stages[subject.id] ?? []).map(actorAt);
    if (!own || !other || !isScratch(own) || !isScratch(other)) continue;
    const checks = { ...(index === 0 && playerChecks), ...(await subject.selfChecks()).player };
    await runChecks(checks, { own, other }, (result) => results.push(result));
  }
  await leaveWord(game.user, { results });
}
