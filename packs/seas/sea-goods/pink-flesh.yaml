name: Heaving pink flesh
type: seaGood
img: systems/primrose/icons/fleshy-mass.svg
sort: 2600
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>It has no front, no bones and no objection. It is the best thing that anyone aboard has ever eaten, and they
    would rather not discuss it.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
