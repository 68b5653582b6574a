name: Lash Out
type: move
img: systems/primrose/icons/bloody-sword.svg
sort: 100
system:
  kind: basic
  stat: hard
  target: optional
  trigger: When you answer a problem with violence.
  description: >-
    <p>One roll settles the whole fight, and it always costs you. A cost can be picked twice, except for running.</p>
    <p>On a hit, an NPC is hurt exactly as badly as you want. Another player's character normally rolls
    @UUID[basic-moves/endure-pain]{Endure Pain}.</p>
    <p><em>Ruling:</em> Hurt from this move is caused by monsters, unless the GM names another cause.</p>
  outcomes:
    miss:
      text: The problem is still standing, and you pay twice.
      choices:
        - { by: gm, prompt: Pick the first cost., list: costs }
        - { by: gm, prompt: Pick the second cost., list: costs }
    success:
      text: It is dealt with, but messily. You pick one cost and the GM picks another.
      effects:
        - { type: endure, who: target, amount: 1 }
      choices:
        - { by: self, prompt: Pick a cost., list: costs }
        - { by: gm, prompt: Pick a cost., list: costs }
    overwhelming:
      text: It is dealt with, hard. There is only one cost, and you pick it.
      effects:
        - { type: endure, who: target, amount: 2 }
      choices:
        - { by: self, prompt: Pick a cost., list: costs }
  lists:
    - id: costs
      options:
        - label: She takes 1 Hurt
          effects: [{ type: hurt, who: self }]
        - label: Someone she cares for takes 1 Hurt
          effects: [{ type: hurt, who: someone }]
        - label: The victim gains a Bond on each attacker
          effects: [{ type: bond, who: target, on: party }]
        - label: She loses something valuable
          effects: [{ type: loseBelonging, who: self }]
        - label: Everyone must run, or be Broken
          once: true
          effects: [{ type: runOrBreak, who: party }]
