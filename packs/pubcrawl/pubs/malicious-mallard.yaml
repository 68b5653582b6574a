name: The Malicious Mallard
type: pub
img: systems/primrose/icons/duck.svg
sort: 400
system:
  epithet: You’ll never want to leave. Many couldn’t.
  description: >-
    A prison once, and damp enough that mushrooms come up between your fingers if you lean on the bar. The rooms are
    cells and the drink is swill, but it is very cheap swill. The staff steal, the patrons steal it back, and there is
    a fight most hours.
  keeper: >-
    Turnkey Moll, who came here on a twelve-year sentence and stayed on as management. She wears all the keys, and
    several of your rings.
  regulars: >-
    Honest Clem, who will sell you what you came in with. Big Susan, who starts the fights, and Little Susan, who ends
    them. The Mallard, an actual duck, which has killed.
  secret: >-
    The dead go down the bottomless pit behind the bar. It has a bottom, so somewhere below is a room full of wraiths.
    A switch in the back, behind the third mushroom on the left, opens the lounge of the Thieves’ Guild.
  drinks:
    - id: swill
      name: Swill
      size: tall
      price: 1
      note: Wet.
    - id: best-swill
      name: Best Swill
      size: tall
      price: 2
      note: From the top of the bucket.
    - id: solitary
      name: Solitary
      size: shot
      price: 1
      note: Nobody will come near you afterwards.
    - id: slopping-out
      name: Slopping Out
      size: short
      price: 2
      note: "A cocktail of whatever was left. Comes with a mushroom, eventually."
  situations: malicious-mallard-situations
  sidetracks: malicious-mallard-sidetracks
  x: 48
  y: 76
