name: Escape Notice
type: move
img: systems/primrose/icons/hood.svg
sort: 500
system:
  kind: basic
  stat: subtle
  target: optional
  trigger: When you try not to be seen.
  description: >-
    <p>Hold your breath behind the sarcophagus, or keep your eyes down and be one more servant in the hall.</p>
  outcomes:
    miss:
      text: They have seen you. To get away now you must Lash Out, or think of something fast.
    success:
      text: Nobody has noticed you yet. You can use that to leave or to strike, but not both.
      choices:
        - { by: self, prompt: Go or stay?, list: ways }
    overwhelming:
      text: Take +1 forward to act from surprise. Even after you show yourself, you can still get away safely.
      effects:
        - { type: forward, who: self, text: acting from surprise }
  lists:
    - id: ways
      options:
        - label: Slip away safely
        - label: Stay, with +1 forward from surprise
          effects: [{ type: forward, who: self, text: acting from surprise }]
