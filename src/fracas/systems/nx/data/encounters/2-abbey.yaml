system: nx
name: The sunken abbey | L'abbaye engloutie
vision: true
map: |
  ####################
  #....#.........1122#
  #....#..#...#..1122#
  #....+.....~~..1122#
  #.........~~~..1122#
  #....+.....~~..1122#
  #....#..#...#..1122#
  #....#.........1122#
  ####################
combatants:
  - {base: Hedda, at: E5}
  - {base: Fenn, at: D4}
  - {base: Ismay, at: C5}
  - {base: Corvin, at: C6}
  - {base: Sunken abbot | Abbé englouti, at: R5}
  - {base: Drowned ferryman | Passeur noyé, count: 3, at: [K3, K7, N7]}
  - {base: Ember imp | Diablotin de braise, at: P2}
