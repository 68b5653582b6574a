name: Flamer
type: wormGear
img: systems/primrose/icons/flamer.svg
system:
  tier: common
  era: modern
  uses: flamer-canister
  traits: [attachment, missile, shortRange, singleCharge, ignites, afterburn, manufactured]
  description: |
    <p>A rifle attachment. It burns as a flame thrower does, and empties a canister every time.</p>
