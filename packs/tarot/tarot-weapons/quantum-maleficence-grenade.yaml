name: Quantum maleficence grenade
type: wormGear
img: systems/primrose/icons/holy-hand-grenade.svg
system:
  tier: luxurious
  era: future
  durability: 1
  traits: [bomb, blast, harmless, maleficent]
  description: |
    <p>Every spell that might have gone wrong here does. Each creature that it catches draws a maleficence.</p>
