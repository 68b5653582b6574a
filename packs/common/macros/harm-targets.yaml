name: Harm my targets by 1d6
img: systems/primrose/icons/bleeding-wound.svg
command: |
  // Hit points are converted for a character who does not count them.
  await game.primrose.harm(game.user.targets, "1d6", { unit: "hitPoints" });
