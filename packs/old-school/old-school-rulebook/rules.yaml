name: Old-School Rulebook
pages:
  - { slug: welcome, name: "Welcome" }
  - { slug: making-a-delver, name: "Making a Delver" }
  - { slug: classes, name: "Classes" }
  - { slug: rolls, name: "Checks, Saves and Skills" }
  - { slug: fighting, name: "Fighting" }
  - { slug: magic, name: "Spells and Turning" }
  - { slug: monsters, name: "Monsters" }
  - { slug: load, name: "Load" }
  - { slug: travel, name: "Travel" }
  - { slug: trade, name: "Money and Haggling" }
  - { slug: experience, name: "Experience" }
  - { slug: company, name: "Retainers and Absences" }
