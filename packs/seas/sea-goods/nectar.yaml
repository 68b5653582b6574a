name: Nectar
type: seaGood
img: systems/primrose/icons/nectar.svg
sort: 600
system:
  keeps: 7
  food: true
  effect: nectar
  description: |
    <p>A cask of sea, the colour of weak tea, with bees following it.</p>
    <p>It is a day's food for one. Until the next dawn the drinker sees souls as auras, with their wounds, sins and
    pacts. Each day that she drinks it there is a 1 in 6 chance that nothing else will ever nourish her again. A day's
    worth fills a cargo slot, and fades after a week.</p>
