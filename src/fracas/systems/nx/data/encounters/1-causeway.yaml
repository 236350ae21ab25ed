system: nx
name: Toll on the causeway | Péage sur la chaussée
map: |
  ~~~~~~....~~~~~~~~
  ~~.......#.....~~~
  ..................
  ..................
  ..........#.......
  ~~~.............~~
  ~~~~~~~~....~~~~~~
combatants:
  - {base: Fenn, at: F4}
  - {base: Hedda, at: E3}
  - {base: Ismay, at: C4}
  - {base: Corvin, at: B5}
  - {base: Toll thief | Rançonneur, count: 3, at: [G4, I3, J6]}
  - {base: Fen poacher | Braconnier, at: P3}
  - {base: Reed rat | Rat des roseaux, count: 2, at: [M5, N2]}
