name: Light grenade
type: wormGear
img: systems/primrose/icons/cosmic-egg.svg
system:
  tier: luxurious
  era: future
  durability: 1
  traits: [bomb, blast, harmless, lure]
  description: |
    <p>A golden egg, which asks very nicely to be picked up. Once it is armed, whoever obliges is Destroyed.</p>
