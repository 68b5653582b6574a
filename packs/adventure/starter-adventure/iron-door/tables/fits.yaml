name: Crystal Fits
img: systems/primrose/icons/crystal-growth.svg
description: >-
  <p>What a sufferer does when she fails a save against the madness. It lasts ten minutes.</p>
formula: 1d6
rows:
  - name: The line
    description: >-
      <p>She declaims, to nobody: “I have come a long way, and I was not expected.” Then she waits for an answer.</p>
  - name: The wrong weight
    description: >-
      <p>Everything feels six times lighter to her than it is. She throws things to people, and steps off things.</p>
  - name: Stage fright
    description: >-
      <p>She is sure that a great many people are watching from just behind the nearest wall, and will not turn her
      back on it.</p>
  - name: The aside
    description: >-
      <p>She says what she thinks of her companions, aloud, behind her hand, and believes that they cannot hear.</p>
  - name: The death scene
    description: >-
      <p>She dies, at length and rather well. Then she lies still until somebody claps.</p>
  - name: The tide
    description: >-
      <p>Her hair and clothes hang towards the iron door, wherever it is, and she walks that way unless she is
      held.</p>
