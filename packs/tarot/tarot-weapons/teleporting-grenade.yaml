name: Teleporting grenade
type: wormGear
img: systems/primrose/icons/teleport.svg
system:
  tier: luxurious
  era: future
  durability: 1
  traits: [bomb, blast, teleports]
  description: |
    <p>While you wear a targeting headset, it leaves your pack for the spot that you are looking at, and attacks everyone there. Without one, you must throw it.</p>
