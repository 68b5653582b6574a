name: Black fish
type: seaGood
img: systems/primrose/icons/flatfish.svg
sort: 3200
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>Black scales, black flesh, black bones, and afterwards black teeth. It tastes like any herring, and goes in
    with the ordinary meals.</p>
