name: Rifle
type: wormGear
img: systems/primrose/icons/winchester-rifle.svg
system:
  kind: weapon
  tier: common
  era: modern
  slots: 2
  traits: [missile, aim, magazine, longRange, mount]
  description: |
    <p>Twelve shots that carry 3 zones, and may be Aimed. Drag an attachment onto it to fit one.</p>
