name: Enthrall
type: bitchSpell
img: systems/primrose/icons/charm.svg
sort: 200
system:
  summary: The victim craves your approval.
  duration: atWill
  ensnares: true
  description: >-
    <p>Nothing matters to them now so much as what you think of them. It lasts for as long as you like.</p>
    <p><em>Ruling:</em> no spell can make anyone agree to intimacy.</p>
