name: Nursery Catch
img: systems/primrose/icons/fishing-net.svg
description: <p>What the nets bring up in the Precambrian Nursery. A row that names a sea good stows it, and any other row is plain meals.</p>
formula: 1d20
rows:
  - { name: Armoured fish, document: sea-goods/armoured-fish }
  - { name: Spiny sea slugs, document: sea-goods/spiny-sea-slugs }
  - { name: Huge flatworms, document: sea-goods/huge-flatworms }
  - { name: Squirting sponges, document: sea-goods/squirting-sponges }
  - { name: Glowing oysters, document: sea-goods/glowing-oysters }
  - { name: Hermit crabs in living shells, document: sea-goods/lodger-crabs }
  - { name: Thumb-sized tardigrades, document: sea-goods/giant-tardigrades }
  - { name: Knots of tentacles, document: sea-goods/tentacle-knots }
  - { name: Giant copepods, document: sea-goods/giant-copepods }
  - { name: Giant water beetles, document: sea-goods/giant-water-beetles }
  - { name: Lobster-lizards, document: sea-goods/lobster-lizards }
  - { name: Huge tubeworms, document: sea-goods/huge-tubeworms }
  - { name: Boneless eels, document: sea-goods/boneless-eels }
  - { name: Sea centipedes, document: sea-goods/sea-centipedes }
  - { name: Prawn-serpents, document: sea-goods/prawn-serpents }
  - { name: Jellyfish in exoskeletons, document: sea-goods/shelled-jellyfish }
  - { name: Glowing mouthless fish, document: sea-goods/mouthless-fish }
  - { name: A twitching blob, document: sea-goods/twitching-blob }
  - { name: One-eyed exploding ringworms, document: sea-goods/exploding-ringworms }
  - { name: Heaving pink flesh, document: sea-goods/pink-flesh }
