system: plaies
name: Under the gibbet | Sous le gibet
notes: An easy first fight. Mahaut starts, with a corpse robber in reach. | Un premier combat facile. Mahaut commence, un détrousseur à sa portée.
map: |
  ##..........##
  #.......#.....
  ..............
  ..........11..
  .....#....11..
  ..............
  ..~~~.......~~
  .~~~~~.....~~~
combatants:
  - {base: Mahaut, at: E4, initiative: 24}
  - {base: Tancrède, at: B3}
  - {base: Isaure, at: C4}
  - {base: Eudes, at: C5}
  - {base: Corpse robber | Détrousseur, count: 4, at: [F4, I3, I6, J5]}
  - {base: Deserter | Déserteur, count: 2, at: [K4, M2]}
  - {base: Stray mastiff | Mâtin errant, at: K7}
  - {base: Gibbet crow | Corbeau de gibet, count: 2, at: [L4, L5]}
