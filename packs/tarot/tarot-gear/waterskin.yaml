name: Waterskin
type: wormGear
img: systems/primrose/icons/waterskin.svg
system:
  tier: impoverished
  durability: 1
  traits: [watery]
  description: |
    <p>Whatever goes in comes out tasting of goat.</p>
