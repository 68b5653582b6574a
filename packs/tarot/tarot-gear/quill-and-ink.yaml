name: Quill and ink
type: wormGear
img: systems/primrose/icons/quill-ink.svg
system:
  tier: common
  durability: 1
  description: |
    <p>With a few sheets of vellum, for maps, contracts and last words.</p>
