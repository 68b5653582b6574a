name: Hail and fire
type: affliction
img: systems/primrose/icons/burning-meteor.svg
system:
  summary: A storm the size of a room follows her, dropping hail that burns. Walking is hard, breathing hurts, and fires start unless someone sees to them.
  description: |
    <p>A storm the size of a room follows her, dropping hail that burns. Walking is hard, breathing hurts, and fires start unless someone sees to them.</p>
    <p>It comes indoors with her, and waits while she sleeps. Innkeepers will want a deposit.</p>
    <p>After Exodus 9:13-35.</p>
