name: A drowned bride’s trousseau
type: seaGood
img: systems/primrose/icons/ample-dress.svg
sort: 5100
system:
  worth: 400
  description: |
    <p>Nine gowns of sea silk in a camphor trunk. Sewn into every hem are a gold piece, a small file, and the same
    woman’s address.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 400.</p>
