name: Tarot Rulebook
pages:
  - { slug: welcome, name: "Welcome" }
  - { slug: fate, name: "The Decks and Tests of Fate" }
  - { slug: divination, name: "Divining a Character" }
  - { slug: adventurers, name: "Adventurers and Denizens" }
  - { slug: gear, name: "Gear" }
  - { slug: challenges, name: "Challenges" }
  - { slug: weapons, name: "Ranged Weapons and Grenades" }
  - { slug: crawl, name: "Crawl, Camp and City" }
  - { slug: augments, name: "Augments" }
  - { slug: plagues, name: "The Ten Plagues" }
  - { slug: hawkers, name: "The Skull Hawker" }
