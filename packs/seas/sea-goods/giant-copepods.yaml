name: Giant copepods
type: seaGood
img: systems/primrose/icons/long-antennae-bug.svg
sort: 1500
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>Clear as bottles, with one red eye apiece. The crunch of supper can be heard from the masthead.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
