name: Heal my targets by 1
img: systems/primrose/icons/healing.svg
command: |
  // With no unit, each heals 1 of whatever she counts.
  await game.primrose.heal(game.user.targets, 1);
