name: A cask of admiral’s brandy
type: seaGood
img: systems/primrose/icons/cellar-barrels.svg
sort: 4500
system:
  worth: 35
  description: |
    <p>The stencil says that it contains one admiral, for burial ashore. It proves to hold only brandy, and a very fine
    hat.</p>
    <p><em>Ours:</em> salvage from the Maelstrom. It sells in port for 35.</p>
