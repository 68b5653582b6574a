name: Flash bang
type: wormGear
img: systems/primrose/icons/flash-grenade.svg
system:
  tier: common
  era: modern
  durability: 1
  traits: [bomb, blast, harmless, blinds, deafens]
  description: |
    <p>Noon and thunder, indoors. Those it catches are Blind and Deafened.</p>
