name: The Accords
type: pub
img: systems/primrose/icons/magic-gate.svg
sort: 300
system:
  epithet: Pour your own. Don’t ask.
  description: >-
    Nearly everyone here is a mage, and nobody would be so vulgar as to cast anything. The thirteen tables, the nine
    stools and all the doors are bound in iron, and a silver summoning circle takes up most of the floor. You serve
    yourself. Nobody knows which accords.
  keeper: >-
    Marl, who points at the taps and goes back to the crossword. Come ten times, and there will be a mug with your
    name on it, and soup when you are ill.
  regulars: >-
    Magister Quill and the Widow Ombrage, who have been at war for thirty years and share a table. Tansy, an
    apprentice, holding a stool for a master who exploded. Someone tall in the corner, whom everyone is careful not to
    count.
  secret: >-
    Marl does not know which accords either. The only copy is folded under the short leg of table nine. It is a truce
    with the someone in the corner, and holds for as long as there are more tables than stools and nobody reads it
    aloud.
  drinks:
    - id: beer
      name: Beer
      size: tall
      price: 2
      note: It says BEER on the tap.
    - id: other-beer
      name: Other Beer
      size: tall
      price: 3
      note: "Regulars only, but nobody will stop you."
    - id: cold-iron
      name: Cold Iron
      size: shot
      price: 2
      note: Gin with a nail in it. Return the nail.
    - id: article-four
      name: Article Four
      size: short
      price: 4
      note: Binding.
  situations: accords-situations
  sidetracks: accords-sidetracks
  x: 84
  y: 72
