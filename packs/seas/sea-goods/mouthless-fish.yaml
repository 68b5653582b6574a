name: Glowing mouthless fish
type: seaGood
img: systems/primrose/icons/school-of-fish.svg
sort: 2300
system:
  perSlot: 30
  food: true
  effect: omen
  description: |
    <p>Little sparks with fins. They never eat and never speak, and so they have had time to think about what is
    coming.</p>
    <p>They are food. A day on which they are eaten brings one omen, the same for all who shared them.</p>
