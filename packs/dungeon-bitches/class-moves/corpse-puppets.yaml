name: Corpse Puppets
type: move
img: systems/primrose/icons/puppet.svg
sort: 800
system:
  kind: class
  rolled: false
  trigger: Take 1 Hurt to raise a carcass that obeys you.
  description: >-
    <p>Cut off a little of yourself, tuck it into something dead, and take 1 Hurt. It gets up. It does whatever you say,
    as deftly as the rot allows, until nothing is left of it.</p>
    <p><em>Ruling:</em> this Hurt is a price, and nothing reduces it.</p>
