name: Powder horn
type: wormGear
img: systems/primrose/icons/hunting-horn.svg
system:
  tier: impoverished
  era: industrial
  durability: 1
  traits: [horn, explosive]
  description: |
    <p>With a shot bag, it feeds any powder weapon. Wet, it is useless. Alight, it deals Critical damage to whoever wears it.</p>
