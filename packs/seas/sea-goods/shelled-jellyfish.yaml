name: Jellyfish in exoskeletons
type: seaGood
img: systems/primrose/icons/armoured-shell.svg
sort: 2200
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>A quarter of an hour with a mallet, for a cup of salty glue. It will keep a sailor alive, and no more.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
