name: Prawn-serpents
type: seaGood
img: systems/primrose/icons/shrimp.svg
sort: 2100
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>Nine feet of prawn, served by the coil. It tastes of something that everyone almost remembers.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
