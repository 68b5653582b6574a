name: Jewelled goblet
type: wormGear
img: systems/primrose/icons/jeweled-chalice.svg
system:
  quantity: 2
  tier: luxurious
  durability: 1
  description: >-
    <p>Moon-silver, with a rim of small green stones. Whatever is poured into it falls a little slowly.</p>
