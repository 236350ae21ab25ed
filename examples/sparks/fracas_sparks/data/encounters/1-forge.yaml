system: sparks
name: The cold forge | La forge froide
map: |
  ........
  ...#..~.
  ........
combatants:
  - name: Smith | Forgeronne
    side: heroes
    at: D1
    hp: 16
    stats: {might: 4, wits: 3}
    weapons: [{name: Hammer | Marteau, damage: 1d6}]
    abilities:
      - {name: Clang | Fracas, area: around 4 m, dc: 1, damage: 1d4, inflicts: {condition: shaken, turns: 1}}
  - name: Soot imp | Diablotin de suie
    side: foes
    count: 2
    at: [E1, H3]
    hp: 8
    stats: {might: 2, wits: 2}
