name: Secrets of the Seas
pages:
  - { slug: running-a-voyage, name: Running a Voyage }
  - { slug: lotus-and-maelstrom, name: Lotus Sea and Maelstrom }
  - { slug: the-catch, name: The Nursery Catch }
  - { slug: the-dead, name: Zombies and Whales }
  - { slug: the-levers, name: The Seven Levers }
