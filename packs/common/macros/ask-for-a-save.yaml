name: Ask my targets to save against poison
img: systems/primrose/icons/poison-bottle.svg
command: |
  // Or "breath", "paralysis" or "magic".
  await game.primrose.askSave(game.user.targets, "poison");
