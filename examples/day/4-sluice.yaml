system: aubaine
name: The sluice
map: |
  ~~~~~~~~~~
  ..........
  .....#....
  ..........
  ..........
  ~~~~~~~~~~
party_at: [C3, C4, A2, A5]
combatants:
  - {base: Frost hag, at: J3}
  - {base: Bargeman, at: H4}
  - {base: Smuggler, count: 2, at: [H2, H5]}
