name: Power packs
type: wormGear
img: systems/primrose/icons/battery-pack.svg
system:
  kind: ammunition
  tier: common
  era: future
  quantity: 2
  bundle: 2
  durability: 0
  traits: [manufactured]
  description: |
    <p>Each is 12 shots for a blaster, and two fit a slot.</p>
