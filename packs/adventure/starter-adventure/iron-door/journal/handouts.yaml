name: "The Iron Door: for the players"
pages:
  - { slug: story, name: Where you come in }
  - { slug: madness, name: Crystal madness }
  - slug: plan
    name: "A plan, pushed under a door"
    image: systems/primrose/assets/maps/iron-door-players.svg
    caption: "It came with the wizard’s advertisement, and on the back is written: “This was pushed under it. Please hurry.”"
