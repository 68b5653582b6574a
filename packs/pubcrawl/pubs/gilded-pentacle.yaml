name: The Gilded Pentacle
type: pub
img: systems/primrose/icons/pentacle.svg
sort: 500
system:
  epithet: All that glitters is nailed down.
  description: >-
    A ruined vault in which everything has been gilded, including the rubble. The bar is inlaid with real gold, and
    the strongboxes still lock, so you can leave your valuables here. City guards drink in it off duty, among
    unlettered hopefuls who want a guild to take them on.
  keeper: >-
    Aurelio Stamp, once the vault’s junior clerk, who was never told to stop. Every drink needs a slip, and every slip
    a countersignature.
  regulars: >-
    Sergeant Dunnock, who is off duty and will tell you so while you are being stabbed. Wat, who has brought his own
    ten-foot pole. Mother Sixpence, who reads contracts aloud for a fee, and does the voices.
  secret: >-
    The gold in the bar is brass. Aurelio has been selling it an inch at a time to pay the storage fees on box 13,
    whose owner is eighty years overdue, because the rules say that he must otherwise open it. It knocks.
  drinks:
    - id: gold-standard
      name: Gold Standard
      size: tall
      price: 3
      note: Lager. The measure is checked weekly.
    - id: compound-interest
      name: Compound Interest
      size: short
      price: 4
      note: Seems like nothing at first.
    - id: small-deposit
      name: Small Deposit
      size: shot
      price: 2
      note: There is one at the bottom.
    - id: night-watch
      name: Night Watch
      size: tall
      price: 2
      note: "Stout. Slow to arrive, and no help when it does."
  situations: gilded-pentacle-situations
  sidetracks: gilded-pentacle-sidetracks
  x: 15
  y: 24
