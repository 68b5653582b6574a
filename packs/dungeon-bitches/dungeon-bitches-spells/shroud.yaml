name: Shroud
type: bitchSpell
img: systems/primrose/icons/invisible.svg
sort: 700
system:
  summary: A person or thing cannot be perceived.
  duration: untilNoticed
  description: >-
    <p>Eyes slide off the person or thing that you shroud, and ears lose interest. It holds until they become impossible
    to ignore.</p>
