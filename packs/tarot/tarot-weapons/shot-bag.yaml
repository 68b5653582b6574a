name: Shot bag
type: wormGear
img: systems/primrose/icons/powder-bag.svg
system:
  kind: ammunition
  tier: impoverished
  era: industrial
  quantity: 12
  bundle: 12
  durability: 0
  traits: [shot, manufactured]
  description: |
    <p>Twelve lead balls and their wadding. They go nowhere without a powder horn.</p>
