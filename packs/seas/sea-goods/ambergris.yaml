name: Ambergris
type: seaGood
img: systems/primrose/icons/amber-mosquito.svg
sort: 500
system:
  worth: 2000
  description: |
    <p>A grey, waxy boulder that smells of low tide at first, and of cathedrals after. Perfumers do not ask where it
    came from.</p>
    <p>It fills a cargo slot, and sells in port for 2,000.</p>
