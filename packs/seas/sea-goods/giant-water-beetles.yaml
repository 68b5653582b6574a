name: Giant water beetles
type: seaGood
img: systems/primrose/icons/beetle-shell.svg
sort: 1600
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>Roast one on its back and it makes its own dish and its own butter. Those who swore that they would not are
    first for seconds.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
