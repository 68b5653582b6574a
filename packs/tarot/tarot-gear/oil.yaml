name: Flask of oil
type: wormGear
img: systems/primrose/icons/round-bottom-flask.svg
system:
  tier: common
  durability: 1
  description: |
    <p>One filling for a lantern, or one very slippery stair.</p>
