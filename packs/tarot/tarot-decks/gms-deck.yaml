name: The GM's Deck
deck: major
description: >-
  <p>The major arcana from I to XXI, for use with Foundry's own card tools and with modules. Primrose's draws do not
  touch this copy.</p>
