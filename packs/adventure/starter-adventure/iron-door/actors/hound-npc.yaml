name: Horse-headed Dog
type: npc
img: systems/primrose/icons/horse-head.svg
token: { disposition: neutral }
system:
  epithet: "A greyhound as far as the collar, and after that a pony."
  gmNotes: >-
    <p>It walks at heel, and fights only when a Lunarian does. It would do anything for an apple. Alone, it can be
    followed through the crawlway between the closet and the tree.</p>
    <p><strong>On a miss:</strong> Eat something that she was carrying. Follow her, lovingly, when she is hiding.
    Knock her flat and stand on her.</p>
