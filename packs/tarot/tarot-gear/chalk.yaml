name: Chalk
type: wormGear
img: systems/primrose/icons/pencil.svg
system:
  tier: impoverished
  durability: 1
  description: |
    <p>Mark the way out, and hope that nothing else has chalk.</p>
