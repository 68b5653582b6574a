name: Firewood
type: wormGear
img: systems/primrose/icons/wood-pile.svg
system:
  tier: impoverished
  traits: [fire]
  description: |
    <p>Nothing down there grows dry enough to burn. This is one night's fire.</p>
