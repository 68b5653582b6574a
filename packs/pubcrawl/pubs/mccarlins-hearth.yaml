name: McCarlin’s Hearth
type: pub
img: systems/primrose/icons/fireplace.svg
sort: 200
system:
  epithet: We would love to have you for dinner.
  description: >-
    An evil temple on an upper level, done over in hardwood and good rugs. The altar makes a handsome bar, with such
    useful gutters, and a fire crackles in the old blood pit. The staff cannot do enough for you, and it is all on the
    bill.
  keeper: >-
    Mister McCarlin, soft-voiced and beautifully shaved, who remembers every guest’s name, birthday and approximate
    weight.
  regulars: >-
    Dame Ottoline Frame, a critic, who has never given a fifth star. The Pilbeams, on honeymoon, though nobody has
    seen Mr Pilbeam since Tuesday. Brother Waiter, who asks you just to call him Waiter.
  secret: >-
    The staff are the old cult, and never left. They sacrifice on the bar after closing, take sleeping guests out
    through passages behind the wardrobes, chant to mad gods in the cellar, and serve what is left as the pork. Nobody
    knows yet. They are sincerely proud of their reviews.
  drinks:
    - id: house-red
      name: House Red
      size: short
      price: 6
      note: Full-bodied.
    - id: the-last-rite
      name: The Last Rite
      size: shot
      price: 5
      note: "Served on fire, by a waiter who weeps with joy."
    - id: innocent-blonde
      name: Innocent Blonde
      size: tall
      price: 7
      note: "A pale ale, locally sourced."
    - id: marinade
      name: Marinade
      size: tall
      price: 4
      note: Wine with rosemary and garlic. The staff do recommend it.
  situations: mccarlins-hearth-situations
  sidetracks: mccarlins-hearth-sidetracks
  x: 49
  y: 27
