name: Chainsaw
type: wormGear
img: systems/primrose/icons/chainsaw.svg
system:
  tier: common
  era: modern
  traits: [attachment, saws]
  description: |
    <p>A rifle attachment. It wounds in melee, or puts a notch in whatever you drive it into.</p>
