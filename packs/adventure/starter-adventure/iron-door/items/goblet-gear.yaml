name: Jewelled goblet
type: delverGear
img: systems/primrose/icons/jeweled-chalice.svg
system:
  quantity: 2
  use: treasure
  cost: 300
  weight: 10
  description: >-
    <p>Moon-silver, with a rim of small green stones. Whatever is poured into it falls a little slowly.</p>
