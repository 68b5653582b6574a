import { median, record, repeats, times } from "./figures.ts";
import { processorClock, test } from "./fixtures.ts";
import { Players, playOnce } from "./play.ts";
import { profiled } from "./profile.ts";
import { campaign, newWorld } from "./worlds.ts";

const [DELAY, SAMPLES, MOST] = [50, repeats(15), 1.2];

async function sampler(players: Players) {
  const clocks = await Promise.all(players.table.seats.map(processorClock));
  const used = async () => (await Promise.all(clocks.map((clock) => clock()))).reduce((all, each) => all + each);
  const samples = { waited: [] as number[], worked: [] as number[] };
  // The first round fetches the card's template, and is not counted.
  await players.roll();
  await players.choose();
  async function take() {
    const before = await used();
    samples.waited.push((await players.roll()).shown + (await players.choose()).shown);
    samples.worked.push((await used()) - before);
  }
  return { ...samples, take, seats: players.table.seats };
}

test("a roll and its effects in a campaign ten times the usual size", async ({ open }) => {
  const grown = campaign(await playOnce(open), 10);
  const large = await sampler(await Players.at(await open(grown, DELAY)));
  const small = await sampler(await Players.at(await open(newWorld(), DELAY)));
  await profiled([...large.seats, ...small.seats], async () => {
    for (let round = 0; round < SAMPLES; round++) for (const world of [small, large]) await world.take();
  });

  // The network is most of the wait, and would hide a rise in the work. So both are held to the target.
  for (const [figure, what] of Object.entries({ waited: "the wait", worked: "processor time on three seats" })) {
    const [ours, fresh] = [median(large[figure]), median(small[figure])];
    record({
      what: `A roll and its effects at ten times the size: ${what}`,
      measured: times(ours, fresh),
      target: `at most ${MOST} x`,
      holds: ours <= fresh * MOST,
    });
  }
});
