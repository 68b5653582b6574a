name: Witchcraft
type: move
img: systems/primrose/icons/cauldron.svg
sort: 1700
system:
  kind: class
  rolled: false
  trigger: You know three of the seven spells, and cast them without a roll.
  description: >-
    <p>Choose three of @UUID[dungeon-bitches-spells/shapeshift]{Shapeshift},
    @UUID[dungeon-bitches-spells/enthrall]{Enthrall}, @UUID[dungeon-bitches-spells/glamour]{Glamour},
    @UUID[dungeon-bitches-spells/animal-speech]{Animal Speech}, @UUID[dungeon-bitches-spells/second-sight]{Second
    Sight}, @UUID[dungeon-bitches-spells/transform]{Transform} and @UUID[dungeon-bitches-spells/shroud]{Shroud}.</p>
    <p>A spell takes a few minutes of ritual and no roll, and you can cast as often as you like. Its subject must be
    there with you, or you must hold a token of them.</p>
