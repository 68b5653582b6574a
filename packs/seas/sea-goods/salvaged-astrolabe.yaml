name: An astrolabe for another sky
type: seaGood
img: systems/primrose/icons/astrolabe.svg
sort: 5000
system:
  perSlot: 5
  worth: 250
  description: |
    <p>Electrum, and exquisitely made. It allows for three moons, and one of its pointers follows something that is
    passing under the keel.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 250.</p>
