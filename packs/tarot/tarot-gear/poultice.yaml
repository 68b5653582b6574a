name: Poultice
type: wormGear
img: systems/primrose/icons/bandage-roll.svg
system:
  tier: common
  durability: 1
  traits: [poultice]
  description: |
    <p>Moss, honey and hope. Spend it on someone at Death's Door, who tests Wands: on a success she lives and is Stressed, and on a failure she dies.</p>
