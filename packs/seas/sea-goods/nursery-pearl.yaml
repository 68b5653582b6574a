name: Nursery pearl
type: seaGood
img: systems/primrose/icons/mineral-pearls.svg
sort: 2700
system:
  perSlot: 300
  worth: 100
  description: |
    <p>It goes on shining in a shut fist. It sells in port for 100.</p>
