name: Thumb-sized tardigrades
type: seaGood
img: systems/primrose/icons/mite.svg
sort: 1300
system:
  perSlot: 30
  food: true
  stores: meals
  description: |
    <p>Plump, eight-legged and unbothered. They take a full day of boiling to notice.</p>
    <p>It is food, and goes in with the ordinary meals.</p>
