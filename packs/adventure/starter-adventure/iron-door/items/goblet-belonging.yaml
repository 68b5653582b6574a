name: Jewelled goblet
type: belonging
img: systems/primrose/icons/jeweled-chalice.svg
system:
  quantity: 2
  description: >-
    <p>Moon-silver, with a rim of small green stones. Whatever is poured into it falls a little slowly.</p>
