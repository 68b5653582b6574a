name: Whale Cemetery
type: sea
img: systems/primrose/icons/sperm-whale.svg
sort: 800
system:
  picture: systems/primrose/assets/seas/whale-cemetery.svg
  epithet: Grey islands that were once alive, with small lights walking on them.
  peril: whales
  checks:
    - id: ambergris
      name: A carcass with ambergris
      when: day
      needsSearch: true
      chance: 1
      sides: 6
      cumulative: true
      outcome: peril
      subject: ambergris
      text: One of the dead smells sweeter than the rest. There is ambergris in her.
  description: |
    <p>Every whale knows the way, and takes it once. They lie in long rows with their flukes to the current, and at
    dusk a pale flame stands over each blowhole. The singing comes from much farther down, up through the keel and the
    legs of the bunks, and seems to be a list of names.</p>
    <p>Small things go wrong in one direction. The kettle spouts, spilt ink grows a tail, and the cook's loaves all
    come out with a hump. A crew that searches the rows may find @UUID[sea-goods/ambergris]{ambergris}, and nobody is
    there to stop them taking it.</p>
