name: Fishing gear
type: wormGear
img: systems/primrose/icons/fishing-pole.svg
system:
  tier: impoverished
  durability: 1
  description: |
    <p>Hooks and line. The fish down there have no eyes, and still see it coming.</p>
