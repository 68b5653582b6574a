name: Shapeshift
type: bitchSpell
img: systems/primrose/icons/wolf-howl.svg
sort: 100
system:
  summary: Take the form of an animal or another person.
  duration: atWill
  description: >-
    <p>Step out of your shape and into another: a hare, a crow, the magistrate's wife. You wear it for as long as you
    like.</p>
