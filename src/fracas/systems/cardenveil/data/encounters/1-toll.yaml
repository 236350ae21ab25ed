system: cardenveil
name: The broken toll | Le péage forcé
notes: An easy first fight. The foes go first, but they are slow, and any hero can intervene to strike before them. | Un premier combat facile. Les ennemis commencent, mais ils sont lents, et chaque héros peut intervenir pour frapper avant eux.
map: |
  ......~~~~....22
  ......~~~~....22
  ..#.............
  ................
  ................
  ......~~~~..#...
  ......~~~~..#...
combatants:
  - {base: Gontrande, at: F4}
  - {base: Isaure, at: B2}
  - {base: Théobald, at: B5}
  - {base: Mélisande, at: D5}
  - {base: Toll thief | Coupe-péage, count: 3, at: [H4, J5, L3], initiative: 6}
  - {base: Roof sniper | Tireur des toits, at: O1, initiative: 4}
  - {base: Gutter hound | Chien des ruisseaux, at: N6, initiative: 3}
