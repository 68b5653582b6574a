name: Ask my targets for a feat of strength
img: systems/primrose/icons/biceps.svg
command: |
  await game.primrose.askCheck(game.user.targets, "strength");
