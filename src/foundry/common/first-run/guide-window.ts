import { inPlay } from "../../../rules/common/gifts.ts";
import { say } from "../../../rules/common/text.ts";
import { partContext } from "../cards/card-context.ts";
import { isPlayed, playedGames } from "../games.ts";
import { dataOf, pressed, whileBusy } from "../windows/controls.ts";
import { LiveWindow } from "../windows/live-window.ts";
import { openSheet } from "../windows/open-sheet.ts";
import { warn } from "../words.ts";
import { maySetUp, setUpTool } from "./first-run.ts";
import { standingOf } from "./standing.ts";
import { loadStarters, type Starter } from "./starter.ts";

async function openRulebook({ rulebook }: Starter): Promise<void> {
  const documents = (await game.packs.get(rulebook)?.getDocuments()) ?? [];
  const sheet = documents.find((document) => document instanceof JournalEntry)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else warn(say("PRIMROSE.Guide.NoRulebook"));
}

/** How to play, for the games that are played. It begins with the way to her own character. */
class GuideWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-guide",
    window: { title: "PRIMROSE.Guide.Title", resizable: true },
    position: { width: 760, height: 700 },
    actions: {
      build(this: GuideWindow, event: PointerEvent, control: HTMLElement): void {
        const starter = this.#starterAt(control);
        const blank = game.actors.get(dataOf(control, "actor-id"));
        if (starter) whileBusy(event, control, () => this.#giveWayTo(starter.build(blank)));
      },
      openSheet: pressed((control, app: GuideWindow) =>
        app.#giveWayTo(openSheet(game.actors.get(dataOf(control, "actor-id")))),
      ),
      rulebook(this: GuideWindow, event: PointerEvent, control: HTMLElement): void {
        const starter = this.#starterAt(control);
        if (starter) whileBusy(event, control, () => openRulebook(starter));
      },
      setUp: pressed(() => setUpTool.open()),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/guide.hbs" } };

  readonly #starters: Starter[];

  constructor(starters: Starter[]) {
    super();
    this.#starters = starters;
  }

  #starterAt(control: HTMLElement): Starter | undefined {
    return this.#starters.find(({ id }) => id === dataOf(control, "game"));
  }

  async #giveWayTo(opening: Promise<unknown>): Promise<void> {
    await Promise.all([opening, this.close()]);
  }

  /** Her character if she has made one, and otherwise each game's builder, that of her empty sheet first. */
  #start(): object {
    const held = inPlay(standingOf(game.user, this.#starters), playedGames());
    const made = held.filter(({ isBlank }) => !isBlank);
    const own = made.find(({ id }) => id === game.user.character?.id) ?? made[0];
    if (own) return { own: { id: own.id, name: game.actors.get(own.id)?.name } };
    const builders = playedGames().map((id) => {
      const blank = held.find((holding) => holding.game === id)?.id;
      return { id, blank, isMain: !!blank || !held.length, label: `PRIMROSE.Game.${id}.Make` };
    });
    return { builders: builders.sort((a, b) => Number(b.isMain) - Number(a.isMain)) };
  }

  protected override primroseContext(): object {
    const games = this.#starters
      .filter(({ id }) => isPlayed(id))
      .map(({ id, isAdult, sample }) => ({
        id,
        isAdult,
        name: `PRIMROSE.Game.${id}.Name`,
        lines: ["Roll", "Then", "More"].map((line) => `PRIMROSE.Game.${id}.${line}`),
        sample: sample.map(partContext),
      }));
    const { isGM } = game.user;
    return { games, isGM, maySetUp: maySetUp(), ...(!isGM && this.#start()) };
  }
}

let guide: GuideWindow | undefined;

export async function openGuide(): Promise<unknown> {
  const starters = await loadStarters();
  return (guide ??= new GuideWindow(starters)).render({ force: true });
}
