name: Boneless eels
type: seaGood
img: systems/primrose/icons/eel.svg
sort: 1900
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>They can be poured from one bucket to another. They are very good on biscuit.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
