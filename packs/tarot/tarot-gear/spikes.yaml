name: Iron spikes
type: wormGear
img: systems/primrose/icons/nails.svg
system:
  tier: impoverished
  quantity: 6
  bundle: 6
  description: |
    <p>They hold a rope up, or a door shut. Six fit a slot.</p>
