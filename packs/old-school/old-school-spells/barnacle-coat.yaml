name: Barnacle Coat
type: delverSpell
img: systems/primrose/icons/armoured-shell.svg
sort: 300
system:
  level: 1
  range: Touch
  duration: 3 turns
  effect: modifier
  modifier: { value: 2, applies: armour, turns: 3 }
  description: >-
    <p>Grey shells crust over one creature and better her armour class by 2. They drop off noisily when the spell
    ends.</p>
    <p><em>Ours:</em> an original spell.</p>
