name: Crossovers
pages:
  - { slug: table, name: "Any Character, Any Place" }
  - { slug: rulings, name: Fights and Voyages }
  - { slug: pubcrawl, name: On the Pubcrawl }
