name: Moth and Flame
type: move
img: systems/primrose/icons/burning-embers.svg
sort: 300
system:
  kind: sex
  rolled: false
  trigger: Each of you may take any amount of Hurt, and gain as many Bonds on the other.
  description: >-
    <p>Nobody comes this near to you unsinged, yourself included. When you are intimate with someone, you may take any
    amount of Hurt and gain that many Bonds on them. They may do the same, for Bonds on you.</p>
    <p><em>Ruling:</em> this Hurt is a price, and nothing reduces it. An NPC cannot take, give or pay Hurt.</p>
