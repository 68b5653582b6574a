name: Diseased livestock
type: affliction
img: systems/primrose/icons/cow.svg
system:
  summary: She grows a coat of matted fur, and her tongue no longer fits. Every animal that she meets attacks her, monstrous ones included.
  description: |
    <p>She grows a coat of matted fur, and her tongue no longer fits. Every animal that she meets attacks her, monstrous ones included.</p>
    <p>To anything with a nose, she is the sick one that must be driven from the herd. That goes for the mule.</p>
    <p>After Exodus 9:1-7.</p>
