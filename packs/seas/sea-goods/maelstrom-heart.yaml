name: The still point
type: seaGood
img: systems/primrose/icons/vortex.svg
sort: 5500
system:
  perSlot: 10
  worth: 3000
  description: |
    <p>A sapphire as big as a fist, worn perfectly round at the very bottom of the whirlpool. Set it in a basin, and the
    water slowly begins to turn.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 3,000.</p>
