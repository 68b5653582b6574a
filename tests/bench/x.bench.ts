import { median } from "./figures.ts";
import { test } from "./fixtures.ts";
import { Players, playOnce } from "./play.ts";
import { campaign, newWorld } from "./worlds.ts";
test("x", async ({ open }) => {
  const grown = campaign(await playOnce(open), 10);
  for (const [w, styles] of [
    [
      grown,
      [
        "",
        "primrose-card{contain:layout style paint}",
        "primrose-card{content-visibility:auto;contain-intrinsic-size:auto 250px}",
      ],
    ],
    [newWorld(), [""]],
  ]) {
    const p = await Players.at(await open(w, 50));
    const ss = await Promise.all(
      p.table.seats.map(async ({ page }) => {
        const s = await page.context().newCDPSession(page);
        await s.send("Performance.enable", { timeDomain: "threadTicks" });
        return s;
      }),
    );
    const K = ["TaskDuration", "ScriptDuration", "LayoutDuration", "RecalcStyleDuration"];
    const read = async () => {
      const all = await Promise.all(ss.map((s) => s.send("Performance.getMetrics")));
      return K.map((k) => all.reduce((t, { metrics }) => t + metrics.find((m) => m.name === k).value * 1000, 0));
    };
    await p.roll();
    await p.choose();
    for (const css of styles) {
      if (css) for (const { page } of p.table.seats) await page.addStyleTag({ content: css });
      const out = [];
      for (let i = 0; i < 4; i++) {
        const b = await read();
        await p.roll();
        await p.choose();
        const a = await read();
        out.push(a.map((v, j) => v - b[j]));
      }
      console.log(css, K.map((k, j) => k + " " + median(out.map((o) => o[j])).toFixed(0)).join(", "));
    }
    for (const s of p.table.seats) await s.leave();
  }
});
