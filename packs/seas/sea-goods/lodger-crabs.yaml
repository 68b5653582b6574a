name: Hermit crabs in living shells
type: seaGood
img: systems/primrose/icons/crab.svg
sort: 1200
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>It has not yet occurred to the crab to wait until the clam has finished with the shell. Both go in the pot,
    still arguing.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
