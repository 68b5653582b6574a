import type { Game } from "../../../rules/common/games.ts";
import { chosenGames, isSetUp } from "../games.ts";
import { emptyHanded, give, giving } from "./gifts.ts";
import type { Question, Starter } from "./starter.ts";

export type Offer = "give" | "welcome" | "adventure" | "selfCheck";

/** What the GM has entered. Whatever she has left alone reads as the world has it. */
export class SetUp {
  readonly starters: Starter[];
  readonly #entered = new Map<string, string | boolean>();

  constructor(starters: Starter[]) {
    this.starters = starters;
  }

  enter(field: string, value: string | boolean): void {
    this.#entered.set(field, value);
  }

  isChosen(which: Game): boolean {
    return this.#ticked(`game-${which}`, chosenGames().includes(which));
  }

  get chosen(): Starter[] {
    return this.starters.filter(({ id }) => this.isChosen(id));
  }

  answer(question: Question): string | boolean {
    return this.#entered.get(`ask-${question.id}`) ?? ("options" in question ? question.chosen() : question.isOn());
  }

  takes(offer: Offer): boolean {
    const usual = {
      give: !isSetUp() || game.settings.get("primrose", "giveCharacters"),
      welcome: !isSetUp() || game.settings.get("primrose", "welcomePlayers"),
      adventure: false,
      selfCheck: false,
    };
    return this.#ticked(`offer-${offer}`, usual[offer]);
  }

  /** The game of her empty character. Nothing if she is to be passed over, as she stays once she has been. */
  giftFor(user: User.Implementation): Starter | undefined {
    const entered = this.#entered.get(`gift-${user.id ?? ""}`);
    const isDeclined = entered === undefined ? user.flags.primrose?.gift === "" : entered === "";
    return isDeclined ? undefined : (this.chosen.find(({ id }) => id === entered) ?? this.chosen[0]);
  }

  /** The games are stored last. So a set-up that is cut off opens again, and a player is greeted with her sheet ready. */
  async save(): Promise<void> {
    const [{ chosen }, gives, welcomes] = [this, this.takes("give"), this.takes("welcome")];
    for (const question of chosen.flatMap(({ questions }) => questions)) {
      const answer = this.answer(question);
      // A list is always stored, since leaving it as it stands is an answer too.
      if ("options" in question) await question.choose(String(answer));
      else if (answer !== question.isOn()) await question.switchTo(answer === true);
    }
    await giving.run(async () => {
      for (const user of gives ? emptyHanded(chosen) : []) await give(user, this.giftFor(user));
      await game.settings.set("primrose", "giveCharacters", gives);
      await game.settings.set("primrose", "welcomePlayers", welcomes);
      const games = chosen.map(({ id }) => id);
      await game.settings.set("primrose", "games", games);
    });
  }

  #ticked(field: string, usual: boolean): boolean {
    return (this.#entered.get(field) ?? usual) === true;
  }
}
