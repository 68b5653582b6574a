name: Undo my last step
img: systems/primrose/icons/anticlockwise-rotation.svg
command: |
  await game.primrose.undo();
