name: The Bearded Wench
type: pub
img: systems/primrose/icons/dwarf-face.svg
sort: 100
system:
  epithet: "Mind your head. No, lower."
  description: >-
    Dwarves built it to their own height and see no fault in it. Anyone taller drinks at a stoop, and sleeps with her
    feet in the corridor. The forge behind the bar mends gear while you wait, and people come three levels for the Rat
    Bisque.
  keeper: >-
    Hildegunn Ashplait, who keeps the float in her beard and makes change without looking. She calls every tall
    customer “Chimney”.
  regulars: >-
    Old Borri, smith, deaf except to criticism. Nib and Other Nib, rival rat-catchers, married. Sir Perrin the Long,
    who got wedged in the snug in spring and has his letters sent here.
  secret: >-
    There has been no rat in the Rat Bisque since the Nibs caught the last one on this level. It is chicken. Hildegunn
    would pay a good deal to keep that quiet, and more for a breeding pair.
  drinks:
    - id: low-beam
      name: Low Beam
      size: tall
      price: 2
      note: Brown ale. It hits you when you stand up.
    - id: quench
      name: Quench
      size: short
      price: 3
      note: "Whisky, warmed by having an axe tempered in it."
    - id: bisque-chaser
      name: Bisque Chaser
      size: shot
      price: 1
      note: Do not chew.
    - id: grandmothers-whiskers
      name: Grandmother’s Whiskers
      size: short
      price: 4
      note: "Mead, strained in the traditional way."
  situations: bearded-wench-situations
  sidetracks: bearded-wench-sidetracks
  x: 14
  y: 72
