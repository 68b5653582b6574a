name: The Players' Deck
deck: minor
description: >-
  <p>The four suits and the Fool: 57 cards, for use with Foundry's own card tools and with modules. Primrose's draws do
  not touch this copy.</p>
