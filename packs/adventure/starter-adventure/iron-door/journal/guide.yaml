name: "The Iron Door: for the GM"
pages:
  - { slug: start, name: Start here }
  - { slug: inn, name: The inn }
  - { slug: crossing, name: The crossing }
  - { slug: road, name: The bandit road }
  - { slug: alchemist, name: The alchemist }
  - slug: map
    name: Map
    image: systems/primrose/assets/maps/iron-door-gm.svg
    caption: "For the GM. The players’ plan has no numbers, no creatures and no crawlway."
  - { slug: door, name: Behind the door }
  - { slug: lobby, name: 1. The porter’s lodge, level: 2 }
  - { slug: round-room, name: 2. The round room, level: 2 }
  - { slug: property-room, name: 3. The property room, level: 2 }
  - { slug: bar, name: 4. The bar, level: 2 }
  - { slug: tree, name: 5. The tree, level: 2 }
  - { slug: ending, name: The curtain }
  - { slug: creatures, name: Running the creatures }
