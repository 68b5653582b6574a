name: Shared Scars
type: move
img: systems/primrose/icons/bleeding-heart.svg
sort: 600
system:
  kind: sex
  rolled: false
  trigger: If you both agree, move any amount of Hurt from one of you to the other.
  description: >-
    <p>Pain is the one thing that you know how to carry. When you are intimate with someone, the two of you may agree to
    move any amount of Hurt from one to the other.</p>
    <p><em>Ruling:</em> nobody can give more Hurt than she has, and Hurt taken this way is a price. An NPC cannot take,
    give or pay Hurt.</p>
