name: The Iron Door
img: systems/primrose/assets/adventure/iron-door.svg
caption: <p>One evening, for any of the three games or a mix, with no preparation.</p>
description: >-
  <p>Three of the party have crystal madness, and the wizard who can cure it turns out to be an alchemist with a door
  in his attic. Here are an inn, a short voyage, a bandit road and five rooms on the moon, with a map, foes, treasure
  and four ready-made characters for each game.</p>
  <p>Only what this world’s games need is imported. Importing again overwrites the journals, foes and treasure, and
  leaves alone whatever a player owns.</p>
contents:
  - holds: [guide]
  - { players: observer, holds: [handouts] }
  - holds: [wanderers, fits]
  - { game: tarot, holds: [backstage] }

  - folder: Dungeon Bitches
    game: dungeon-bitches
    players: observer
    readyMade: { joins: [primrose] }
    holds: [sable, isolde, tamsin, morwen]
  - folder: Delvers
    game: old-school
    players: observer
    readyMade: { joins: [primrose, lamplighters] }
    holds: [wren, odile, brannoch, fenn]
  - folder: Adventurers
    game: tarot
    players: observer
    readyMade: { joins: [primrose] }
    holds: [licinius, gudda, sorrel, ozren]
  - { game: old-school, players: owner, holds: [lamplighters, primrose] }

  - folder: NPCs
    game: dungeon-bitches
    holds: [tull, rook, eye-npc, bandit-npc, understudy-npc, lunarian-npc, hound-npc]
  - folder: Monsters
    game: old-school
    holds: [eye-monster, bandit-monster, understudy-monster, lunarian-monster, hound-monster]
  - folder: Denizens
    game: tarot
    holds: [eye-denizen, bandit-denizen, understudy-denizen, lunarian-denizen, hound-denizen]

  - folder: For Dungeon Bitches
    game: dungeon-bitches
    holds: [goblet-belonging, incense-belonging, fruit-belonging, key-belonging, crystal-belonging]
  - folder: For delvers
    game: old-school
    holds: [goblet-gear, incense-gear, fruit-gear, key-gear, crystal-gear]
  - folder: For adventurers
    game: tarot
    holds: [goblet-kit, incense-kit, fruit-kit, key-kit, crystal-kit]
