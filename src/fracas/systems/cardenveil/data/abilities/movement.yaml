# Ways of getting about, and of changing the ground.
- name: Slip from sight | Filer en douce
  cost: bonus action
  suit: spades
  card_cost: 16
  teleport: 15 m
  steps: [{on_self: true, inflicts: {condition: invisible, turns: 1}}]
- name: Wall spring | Bond de muraille
  cost: bonus action
  suit: spades
  card_cost: 9
  stat: agility
  leap: 8 m
  steps:
    - on_self: true
      if: {ask: "Does the leap end on a wall, hanging there? | Le bond finit-il accroché à un mur ?"}
      effect:
        name: Clinging | Agrippé au mur
        ends_on: moved
        abilities: [{name: Kick off | Prendre appui, cost: free, verbal: false, leap: 4 m, as_movement: true}]
- name: Change partners | Chassé-croisé
  cost: bonus action
  suit: spades
  card_cost: 12
  stat: agility
  range: 8 m
  swap: true
- name: Quicksilver | Vif-argent
  cost: bonus action
  suit: spades
  card_cost: 16
  concentration: true
  target: self
  turns: 4
  effect:
    modifiers: [{to: speed, times: 2}]
    flags: passes through
    resistances: [slashing, piercing, bludgeoning]
    vulnerabilities: lightning
    abilities: [{when: crossing, target: foe, damage: raw, type: slashing}]
  gm: >-
    It can also go under floors, and over walls and ceilings: place it where it comes out. |
    Il peut aussi passer sous les sols, sur les murs et les plafonds : placez-le là où il ressort.
- name: Crackling hedge | Haie crépitante
  cost: bonus action
  suit: clubs
  card_cost: 15
  area: arc 4 m
  terrain: {wall: true, turns: 1}
  steps:
    - on_self: true
      until: end of round
      effect:
        abilities:
          - {name: Second hedge | Seconde haie, uses: 1, area: arc 4 m, terrain: {wall: true, turns: 1}}
    - on_self: true
      turns: 1
      effect:
        name: Charged hedge | Haie chargée
        abilities:
          - {name: Hedge shock | Décharge de la haie, cost: at will, verbal: false, range: 200 m, damage: raw, type: lightning}
    - gm: >-
        Use Hedge shock on whoever tries to walk or dash through. Only one who can see the caster may teleport across. |
        Utilisez Décharge de la haie sur quiconque tente de la traverser. Seul qui voit le lanceur peut se téléporter au travers.
- name: Pilgrim’s way | Voie du pèlerin
  cost: bonus action
  suit: spades
  card_cost: 14
  from: chosen
  area: line 12 m x 2 m
  affects: foes
  terrain: {difficult: true, turns: 0}
  then:
    from: chosen
    area: line 12 m x 2 m
    affects: [self, allies]
    terrain: {turns: 0, effect: {modifiers: [{to: speed, times: 2}]}}
  gm: >-
    The way may bend once, and once more with 3 m added if it crosses a site of the totem. An ally's doubled speed only
    holds on it. An ally's shot that travels a quarter of it may follow a bend and has advantage, or gives disadvantage
    on saves if it is an area; a foe's has the reverse. |
    La voie peut faire un coude, et un autre avec 3 m de plus si elle croise un site du totem. La vitesse doublée d’un allié
    ne vaut que sur elle. Un tir allié qui en parcourt le quart peut suivre un coude et a l’avantage, ou impose le désavantage
    aux sauvegardes si c’est une aire ; c’est l’inverse pour un tir ennemi.
