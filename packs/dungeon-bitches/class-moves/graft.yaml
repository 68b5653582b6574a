name: Graft
type: move
img: systems/primrose/icons/sewing-needle.svg
sort: 700
system:
  kind: class
  rolled: false
  trigger: Take 1 Hurt to sew on a body part, and gain its power.
  description: >-
    <p>Wings, fangs, spinnerets, a gland full of fire, a spare arm. The monster has finished with them. Sew one on, take
    1 Hurt, and do whatever that part plausibly lets you do.</p>
    <p>You can only graft on to yourself, unless you have @UUID[class-moves/flesh-crafter]{Flesh-Crafter}. Then a graft
    can be that move's work on someone else, who takes the Hurt.</p>
    <p><em>Ruling:</em> this Hurt is a price, and nothing reduces it.</p>
