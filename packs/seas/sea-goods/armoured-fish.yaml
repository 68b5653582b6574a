name: Armoured fish
type: seaGood
img: systems/primrose/icons/fish-scales.svg
sort: 700
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>The front half is a helmet. The cook opens them with a caulking iron, and the back half is much like cod.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
