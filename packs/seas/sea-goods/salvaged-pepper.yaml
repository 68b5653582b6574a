name: A chest of long pepper
type: seaGood
img: systems/primrose/icons/hot-spices.svg
sort: 4800
system:
  worth: 100
  description: |
    <p>Lined with lead, and as fierce as the day it was packed. The gulls that were riding on it are all weeping.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 100.</p>
