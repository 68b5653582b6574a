name: Tinderbox
type: wormGear
img: systems/primrose/icons/flint-spark.svg
system:
  tier: impoverished
  description: |
    <p>Flint, steel and charred linen, kept drier than you are.</p>
