name: Ladder
type: wormGear
img: systems/primrose/icons/ladder.svg
system:
  tier: common
  slots: 2
  traits: [oversized]
  description: |
    <p>Awkward at every corner. It is also a bridge and a stretcher.</p>
