name: Ration
type: wormGear
img: systems/primrose/icons/meat.svg
system:
  kind: ration
  tier: impoverished
  durability: 1
  description: |
    <p>Hard bread, harder cheese and something salted. Eat one at each camp, or be Stressed.</p>
