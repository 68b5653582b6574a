name: Skull Hawker
type: denizen
img: systems/primrose/icons/squid-head.svg
token: { disposition: friendly }
system:
  epithet: Buys skulls. Sells skulls. Cannot tell which it is doing.
  attributes: { swords: 0, pentacles: 0, cups: 0, wands: 1 }
  health: { value: 1, max: 1 }
  defense: { value: 0, max: 0 }
  likes: Skulls, haggling
  hates: Bright light, slime
  crowd: 10
  notes: |
    <p>A leathery little squid that comes up to your knee, lives in somebody's skull, and has one volume. Every surface dweller that it has ever found was lying beside some coins and a skull. It has drawn the obvious conclusion, and gone into trade.</p>
    <p>Hawkers mean no harm. They do not know what money is for, or which way a price should move, and they take a refusal for an opening bid. When it all gets too exciting they sell to each other.</p>
    <p>See @UUID[tarot-rulebook/rules/hawkers]{the rules for their din}.</p>
