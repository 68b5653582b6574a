name: Frogs
type: affliction
img: systems/primrose/icons/frog.svg
system:
  summary: Every frog for miles has decided that she is the pond. They go where she goes, croaking, reeking and getting underfoot.
  grim: true
  horror: Her eyes drift apart, her skin stays wet, and there are tadpoles hatching in her throat.
  description: |
    <p>Every frog for miles has decided that she is the pond. They go where she goes, croaking, reeking and getting underfoot.</p>
    <p>They are in her boots and her bedroll, and they adore her. The GM sees this plague first, and chooses whether it changes her body too.</p>
    <p>After Exodus 7:25-8:15.</p>
