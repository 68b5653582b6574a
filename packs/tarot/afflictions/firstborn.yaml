name: Firstborn
type: affliction
img: systems/primrose/icons/grave-flowers.svg
system:
  summary: The one she loves best is here, after such a long journey, and so glad to see her. They will be dead before the scene is over, and no healing can help.
  lasts: scene
  grim: true
  description: |
    <p>The one she loves best is here, after such a long journey, and so glad to see her. They will be dead before the scene is over, and no healing can help.</p>
    <p>Ask her player who it is. The GM sees this plague first, and may draw again.</p>
    <p>After Exodus 11:1-12:36.</p>
