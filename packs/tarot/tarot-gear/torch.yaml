name: Torch
type: wormGear
img: systems/primrose/icons/torch.svg
system:
  kind: light
  tier: impoverished
  durability: 1
  flickers: { value: 3, max: 3 }
  description: |
    <p>Pitch and rag on a stick. Its holder has bright light and the guild dim, for 3 flickers.</p>
