name: Shotgun
type: wormGear
img: systems/primrose/icons/sawed-off-shotgun.svg
system:
  kind: weapon
  tier: common
  era: modern
  slots: 2
  traits: [missile, aim, magazine, scatter]
  description: |
    <p>Twelve shells, best delivered in person: it has favor against a target in your own zone.</p>
