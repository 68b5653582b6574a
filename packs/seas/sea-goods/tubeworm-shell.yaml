name: Tubeworm shell
type: seaGood
img: systems/primrose/icons/wood-beam.svg
sort: 2900
system:
  stores: timber
  description: |
    <p>Straight, light and as hard as oak. Each length is a load of timber.</p>
