name: Six Inns
img: systems/primrose/icons/tavern-sign.svg
description: >-
  <p>Six inns that were built inside the dungeon. Roll for where the night begins, or for the nearest bed.</p>
formula: 1d6
rows:
  - name: The Bearded Wench
    description: >-
      <p>Dwarves built it to their own height and see no fault in it. Anyone taller drinks at a stoop, and sleeps with
      her feet in the corridor. The forge behind the bar mends gear while you wait, and people come three levels for
      the Rat Bisque.</p>
  - name: McCarlin’s Hearth
    description: >-
      <p>An evil temple on an upper level, done over in hardwood and good rugs. The altar makes a handsome bar, with
      such useful gutters, and a fire crackles in the old blood pit. The staff cannot do enough for you, and it is all
      on the bill.</p>
  - name: The Accords
    description: >-
      <p>Nearly everyone here is a mage, and nobody would be so vulgar as to cast anything. The thirteen tables, the
      nine stools and all the doors are bound in iron, and a silver summoning circle takes up most of the floor. You
      serve yourself. Nobody knows which accords.</p>
  - name: The Malicious Mallard
    description: >-
      <p>A prison once, and damp enough that mushrooms come up between your fingers if you lean on the bar. The rooms
      are cells and the drink is swill, but it is very cheap swill. The staff steal, the patrons steal it back, and
      there is a fight most hours.</p>
  - name: The Gilded Pentacle
    description: >-
      <p>A ruined vault in which everything has been gilded, including the rubble. The bar is inlaid with real gold,
      and the strongboxes still lock, so you can leave your valuables here. City guards drink in it off duty, among
      unlettered hopefuls who want a guild to take them on.</p>
  - name: The White Hart
    description: >-
      <p>A library that was looted bare, and has been restocked with whatever books the guests left behind. Scholars
      come for the armchairs, and for the right to lecture by the fire until someone stops them. The food is melted
      cheese, or things under it.</p>
