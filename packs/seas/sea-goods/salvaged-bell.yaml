name: A ship’s bell
type: seaGood
img: systems/primrose/icons/ringing-bell.svg
sort: 4600
system:
  perSlot: 2
  worth: 50
  description: |
    <p>Green bronze, the size of a bucket. It still strikes the hours of its own ship, and far below something answers
    them.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 50.</p>
