# The first of a day's four fights: see docs/editions.md. Its heroes fight the three others too.
# No file names an edition or writes a number, so each edition supplies its own.
system: aubaine
name: The ford
map: |
  ....~~....
  ....~~..#.
  ..........
  ..........
  .#..~~....
  ....~~....
combatants:
  - {base: Bertille, at: C3}
  - {base: Anselme, at: C4}
  - {base: Corentin, at: A2}
  - {base: Ysolde, at: A4}
  - {base: Smuggler, count: 2, at: [H3, H4]}
  - {base: Lookout, at: J2}
