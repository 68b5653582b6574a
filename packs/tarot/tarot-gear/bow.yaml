name: Bow
type: wormGear
img: systems/primrose/icons/pocket-bow.svg
system:
  kind: weapon
  tier: common
  era: antiquity
  durability: 2
  traits: [missile, aim]
  uses: arrows
  description: |
    <p>Quiet, light, and no use with a foe at your elbow. You may Aim: a card laid face down adds to your next shot.</p>
