import { isSetUp } from "../games.ts";
import { players } from "../players.ts";
import { emptyHanded } from "./gifts.ts";
import type { Offer, SetUp } from "./set-up.ts";
import { isAdventureOnOffer } from "./starter-adventure.ts";
import type { Question, Starter } from "./starter.ts";

const nameOf = ({ id }: Starter): string => `PRIMROSE.Game.${id}.Name`;

function questionContext(question: Question, setUp: SetUp): object {
  const { id, label, hint } = question;
  const answer = setUp.answer(question);
  if (!("options" in question)) return { id, label, hint, isOn: answer };
  const options = Object.entries(question.options).map(([value, text]) => ({
    value,
    text,
    isChosen: value === answer,
  }));
  return { id, label, hint, options };
}

function gameContext(starter: Starter, setUp: SetUp): object {
  const { id, emblem, isAdult, questions } = starter;
  const isChosen = setUp.isChosen(id);
  return {
    ...{ id, emblem, isAdult, isChosen },
    name: nameOf(starter),
    line: `PRIMROSE.Game.${id}.Line`,
    about: `PRIMROSE.Game.${id}.About`,
    questions: isChosen ? questions.map((question) => questionContext(question, setUp)) : [],
  };
}

function giftsContext(setUp: SetUp): object {
  const { chosen } = setUp;
  const rows = emptyHanded(chosen).map((user) => {
    const gift = setUp.giftFor(user);
    const options = chosen.map((each) => ({ value: each.id, text: nameOf(each), isChosen: each === gift }));
    const none = { value: "", text: "PRIMROSE.SetUp.Gift.None", isChosen: !gift };
    return { id: user.id, name: user.name, options: [...options, none] };
  });
  const idle = players().length ? "PRIMROSE.SetUp.Gift.AllHave" : "PRIMROSE.SetUp.Gift.NoPlayers";
  return { rows, note: rows.length ? "PRIMROSE.SetUp.Gift.Later" : idle };
}

export function setUpContext(setUp: SetUp): object {
  const hasGames = setUp.chosen.length > 0;
  const offers: Offer[] = isAdventureOnOffer() ? ["welcome", "adventure", "selfCheck"] : ["welcome", "selfCheck"];
  return {
    hasGames,
    isFirst: !isSetUp(),
    games: setUp.starters.map((starter) => gameContext(starter, setUp)),
    gives: setUp.takes("give"),
    gifts: hasGames && setUp.takes("give") && giftsContext(setUp),
    offers: offers.map((id) => ({
      id,
      isOn: setUp.takes(id),
      label: `PRIMROSE.SetUp.Offer.${id}`,
      hint: `PRIMROSE.SetUp.OfferHint.${id}`,
    })),
  };
}
