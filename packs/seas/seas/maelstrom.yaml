name: Maelstrom
type: sea
img: systems/primrose/icons/vortex.svg
sort: 300
system:
  picture: systems/primrose/assets/seas/maelstrom.svg
  epithet: The whole sea leans one way, and there is a hole at the bottom of it.
  peril: maelstrom
  description: |
    <p>For a day the helm has needed a little more arm than it should. Then the horizon tips, a cup slides the length
    of the table, and the lookout stops calling out what she sees. The water goes round in terraces, each a mile wide
    and each faster than the last, down to a throat that could take a mountain without chewing.</p>
    <p>Everything that the sea ever stole is here, riding the terraces: masts, sea chests, a chapel with its bell
    still going. The best of it lies lowest, where a bold helm can reach it. A sharp eye may notice that the same
    barrel has come round three times, and is no nearer the middle.</p>
