system: aubaine
name: The lock house | La maison de l’écluse
notes: A boss behind two doors, with a lookout on the gallery. The sluices open in round 3. | Un boss derrière deux portes, un guetteur sur la galerie. Les vannes s’ouvrent au round 3.
vision: true
map: |
  ....############
  ....#.....12222#
  ....+......2222#
  ....#..#.......#
  ....#....~~....#
  ....#....~~....#
  ....+..#.......#
  ....#..........#
  ....############
combatants:
  - {base: Bertille, at: D3}
  - {base: Corentin, at: B4}
  - {base: Ysolde, at: C4}
  - {base: Anselme, at: C3}
  - {base: Lock keeper | Éclusier, at: M6}
  - {base: Eel fisher | Pêcheur d’anguilles, at: I7}
  - {base: Lookout | Guetteur, at: N2}
  - {base: Granary rat | Rat de grenier, count: 2, at: [G2, G5]}
