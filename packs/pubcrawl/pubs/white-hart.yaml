name: The White Hart
type: pub
img: systems/primrose/icons/stag-head.svg
sort: 600
system:
  epithet: "Quiet, please. People are drinking."
  description: >-
    A library that was looted bare, and has been restocked with whatever books the guests left behind. Scholars come
    for the armchairs, and for the right to lecture by the fire until someone stops them. The food is melted cheese,
    or things under it.
  keeper: >-
    Doctor Philippa Verso, who shelves the bottles by author and fines you for bringing a glass back late.
  regulars: >-
    Professor Umber, in year six of his introductory remarks. The two Doctors Lacey, who refute each other. Gudrun
    Skullsplitter, who looted the place, read one on the way home, and has been bringing them back ever since.
  secret: >-
    The cheese has not been bought in for years. It grows back, it has been absorbing the books that are dropped in
    it, and it is the anonymous reviewer who has rejected every paper written in this room.
  drinks:
    - id: footnote
      name: Footnote
      size: shot
      price: 2
      note: "Small, and where the real damage is done."
    - id: second-edition
      name: Second Edition
      size: tall
      price: 3
      note: "The same ale, with the errors corrected."
    - id: dry-wit
      name: Dry Wit
      size: short
      price: 4
      note: Sherry. You get it a minute later.
    - id: ibid
      name: Ibid
      size: short
      price: 3
      note: What she’s having.
  situations: white-hart-situations
  sidetracks: white-hart-sidetracks
  x: 84
  y: 22
