name: Seas Rulebook
pages:
  - { slug: welcome, name: Welcome }
  - { slug: the-ship, name: The Ship }
  - { slug: the-voyage, name: The Voyage }
  - { slug: open-water, name: Open Water }
  - { slug: lotus-sea, name: Lotus Sea }
  - { slug: maelstrom, name: Maelstrom }
  - { slug: ink, name: Ink }
  - { slug: precambrian-nursery, name: Precambrian Nursery }
  - { slug: zombie-sea, name: Zombie Sea }
  - { slug: jellyfish-pilgrims, name: Jellyfish Pilgrims }
  - { slug: whale-cemetery, name: Whale Cemetery }
  - { slug: nectar, name: Nectar }
  - { slug: the-engines, name: The Engines of Heaven }
