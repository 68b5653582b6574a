name: Net launcher
type: wormGear
img: systems/primrose/icons/fishing-net.svg
system:
  tier: common
  era: modern
  traits: [attachment, missile, harmless, roots]
  description: |
    <p>A rifle attachment. It deals no Wound, and Roots the target.</p>
