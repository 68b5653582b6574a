name: Targeting headset
type: wormGear
img: systems/primrose/icons/vr-headset.svg
system:
  kind: helm
  tier: common
  era: future
  durability: 0
  traits: [targeting]
  description: |
    <p>Worn in place of a helm, it tells a teleporting grenade where to be. It stops no blows.</p>
