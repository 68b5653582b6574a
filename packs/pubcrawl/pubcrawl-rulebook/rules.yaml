name: Pubcrawl Rulebook
pages:
  - { slug: night, name: A Night Out }
  - { slug: sobriety, name: Sobriety }
  - { slug: hangover, name: The Morning After }
  - { slug: pubs, name: Pubs }
