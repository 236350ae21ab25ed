system: aubaine
name: Trouble on the towpath | Grabuge sur le halage
notes: An easy first fight. Bertille starts, with a smuggler in reach. | Un premier combat facile. Bertille commence, un contrebandier à sa portée.
map: |
  ###.....##....
  ##............
  ..........#...
  ..............
  .....#........
  ..............
  ~~~~~~...~~~~~
  ~~~~~~...~~~~~
combatants:
  - {base: Bertille, at: E4, initiative: 9}
  - {base: Corentin, at: B3}
  - {base: Ysolde, at: C5}
  - {base: Anselme, at: C4}
  - {base: Smuggler | Contrebandier, count: 3, at: [F4, I3, I5]}
  - {base: Lookout | Guetteur, at: L2}
  - {base: Tracking hound | Limier, at: K6}
