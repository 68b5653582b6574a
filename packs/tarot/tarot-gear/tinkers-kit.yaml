name: Tinker's kit
type: wormGear
img: systems/primrose/icons/toolbox.svg
system:
  tier: common
  traits: [mends]
  description: |
    <p>Rivets, wire, glue and a very small anvil. As a Camp Action, it takes one notch off anything.</p>
