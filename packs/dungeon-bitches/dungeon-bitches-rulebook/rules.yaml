name: Dungeon Bitches Rulebook
explains: [basic-moves, dungeon-bitches-classes, class-moves, sex-moves, dungeon-bitches-spells]
pages:
  - { slug: welcome, name: Welcome }
  - { slug: safety, name: Looking After Each Other }
  - { slug: characters, name: Your Character }
  - { slug: rolling, name: Rolling }
  - { slug: hurt, name: Hurt }
  - { slug: bonds, name: Bonds }
  - { slug: basic-moves, name: Basic Moves }
  - { slug: amazon, name: Amazon }
  - { slug: corpse-doll, name: Corpse Doll }
  - { slug: banshee, name: Banshee }
  - { slug: runaway-nun, name: Runaway Nun }
  - { slug: witch, name: Witch }
  - { slug: wounded-daughter, name: Wounded Daughter }
  - { slug: spells, name: Spells }
  - { slug: intimacy, name: Sex and Intimacy Moves }
  - { slug: running, name: Running the Game }
