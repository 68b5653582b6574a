name: Squirting sponges
type: seaGood
img: systems/primrose/icons/coral.svg
sort: 1000
system:
  stores: overboard
  description: |
    <p>They have had only one idea so far, and they try it on everyone who leans close.</p>
    <p>They cannot be eaten, and go back over the side.</p>
