import { FOOL } from "../../../rules/tarot/cards.ts";
import { faceDownOf } from "../../../rules/tarot/challenge/face-down.ts";
import { stunnedOf } from "../../../rules/tarot/challenge/hands.ts";
import { initiativeOf } from "../../../rules/tarot/challenge/initiative.ts";
import { hasTurn, type Bid } from "../../../rules/tarot/challenge/legality.ts";
import { challengeIn, figuresIn, GM_HAND, handOf, isAble, type Figure } from "../../../rules/tarot/challenge/state.ts";
import { targeted } from "../../common/acquaintances.ts";
import { seats } from "../../common/ledger/seats.ts";
import { store } from "../../common/ledger/store.ts";

/** Hers in her own right. The GM has her own hand, and whoever has no player. */
function plays({ id, hand }: Figure): boolean {
  const owners = hand === GM_HAND ? [] : seats.owners(id);
  return owners.length ? owners.includes(game.user.id) : game.user.isGM;
}

/** A GM may also pick up the hand of a player who is not here. */
export function mayPlay(figure: Figure): boolean {
  return plays(figure) || (game.user.isGM && !seats.owners(figure.id).some((id) => game.users.get(id)?.active));
}

/** What this user has picked in her window. It is hers alone, and is never stored. */
export class Selection {
  /** The action whose ways are showing. */
  opened = "";
  #fighter = { id: "", moment: "" };
  #card = "";
  #withFool = false;
  #targets: string[] | undefined;

  /** Whoever she picked at this count, or else the one of hers who has something to do. */
  get fighter(): Figure | undefined {
    const { id, moment } = this.#fighter;
    const picked = moment === now() ? figuresIn(store).find((each) => each.id === id && mayPlay(each)) : undefined;
    const hers = figuresIn(store).filter(plays);
    const able = hers.filter(isAble);
    const isDue = (each: Figure): boolean => hasTurn(store, each) || stunnedOf(store, each.hand)?.id === each.id;
    return picked ?? able.find(isDue) ?? able.find((each) => !initiativeOf(store, each)) ?? able[0] ?? hers[0];
  }

  /** The card that she has raised, for as long as it is still hers to play. */
  get bid(): Bid | undefined {
    const by = this.fighter;
    if (!by) return undefined;
    const held = [...handOf(store, by.hand), faceDownOf(store, by)].map((card) => card?.id);
    const withFool = this.#withFool && held.includes(FOOL);
    if (held.includes(this.#card)) return { by, card: this.#card, withFool };
    return withFool ? { by, card: FOOL, withFool: false } : undefined;
  }

  /** Those whom she marked here, or else her targeted tokens, or else the only opponent who is left. */
  get targets(): Figure[] {
    const [figures, side] = [figuresIn(store), this.fighter?.side];
    const ids = this.#targets ?? targeted().map(({ uuid }) => uuid);
    const marked = figures.filter(({ id }) => ids.includes(id));
    const opponents = figures.filter((each) => side && each.side !== side && isAble(each));
    return this.#targets || marked.length || opponents.length !== 1 ? marked : opponents;
  }

  maySee(figure: Figure): boolean {
    return plays(figure) || figure.id === this.fighter?.id;
  }

  pickFighter(id: string): void {
    this.#fighter = { id, moment: now() };
    this.opened = "";
  }

  /** The Fool is raised along with another card. */
  pickCard(id: string): void {
    if (id === FOOL) this.#withFool = !this.#withFool;
    else this.#card = this.#card === id ? "" : id;
    this.opened = "";
  }

  pickTarget(id: string, keepsOthers: boolean): void {
    const marked = this.targets.map((each) => each.id);
    const others = keepsOthers ? marked.filter((each) => each !== id) : [];
    this.#targets = marked.includes(id) && (keepsOthers || marked.length === 1) ? others : [...others, id];
  }

  followTokens(): void {
    this.#targets = undefined;
  }

  /** After a card is played. */
  lower(): void {
    [this.#card, this.#withFool, this.opened] = ["", false, ""];
    this.#fighter = this.fighter && !plays(this.fighter) ? this.#fighter : { id: "", moment: "" };
  }
}

function now(): string {
  const challenge = challengeIn(store);
  return [challenge?.deal, challenge?.call].join();
}
