name: Poison
type: move
img: systems/primrose/icons/poison-bottle.svg
sort: 400
system:
  kind: class
  stat: subtle
  target: required
  cause: poison
  trigger: When you slip someone poison, outside an open fight.
  description: >-
    <p>A smear on the rim of the cup, a pin in the bedclothes. On a hit you choose what it does. Another player's
    character also takes 2 Hurt, and an NPC can simply die of it.</p>
  outcomes:
    miss:
      text: Your hand slips. They are spared, and you take 1 Hurt from your own poison.
      effects:
        - { type: hurt, who: self }
    success:
      text: They are poisoned, and a player's character takes 2 Hurt. But there is a snag.
      effects: &dose
        - { type: hurt, who: target, amount: 2 }
      choices:
        - { by: self, prompt: What does it do?, list: symptoms }
        - { by: self, prompt: Pick the snag., list: complications }
    overwhelming:
      text: They are poisoned, and a player's character takes 2 Hurt. Nothing leads back to you.
      effects: *dose
      choices:
        - { by: self, prompt: What does it do?, list: symptoms }
  lists:
    - id: symptoms
      options:
        - label: Bleeding
        - label: Paralysis
          effects: [{ type: helpless, who: target }]
        - label: Sleep
          effects: [{ type: helpless, who: target }]
        - label: Fits
        - label: Vomiting
        - label: Something else
        - label: A quick death
          when: npc
        - label: A slow death
          when: npc
    - id: complications
      options:
        - label: She takes 1 Hurt from it too
          effects: [{ type: hurt, who: self }]
        - label: It is obvious, and may be traced to her
        - label: It works slowly enough for a doctor
