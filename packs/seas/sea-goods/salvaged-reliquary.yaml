name: The reliquary of a pilot saint
type: seaGood
img: systems/primrose/icons/holy-grail.svg
sort: 5300
system:
  perSlot: 5
  worth: 900
  description: |
    <p>A finger bone hangs on a hair in a globe of rock crystal and rubies. It has pointed to the nearest safe harbour
    all along, and it is trembling with the effort.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 900.</p>
