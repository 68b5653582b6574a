name: A twitching blob
type: seaGood
img: systems/primrose/icons/transparent-slime.svg
sort: 2400
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>There is only one, and it fills the net. It tastes of nothing, and the slices go on twitching.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
