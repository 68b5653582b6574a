name: Vial of holy seawater
type: seaGood
img: systems/primrose/icons/holy-water.svg
sort: 300
system:
  keeps: 7
  effect: holyWater
  roll: 1d8
  description: |
    <p>Held to the ear, it is still humming. It needs so much straw and so many kind words that one vial fills a cargo
    slot.</p>
    <p>It deals 1d8 to the undead and the unholy, and only wets anyone else. The blessing fades 7 days after it is
    drawn.</p>
