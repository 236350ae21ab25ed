# Ready-made Skills. They are our own invention: the game's text lists none.
- name: Sweeping blow | Coup balayant
  energy: 3
  with_weapon: true
  targets: 2
- name: Shield slam | Coup de bouclier
  cost: bonus action
  energy: 2
  dc: strength + athletics
  resist: strength + athletics
  push: 1.5 m
  inflicts: prone
- name: Riposte
  cost: reaction
  energy: 2
  when: being hit
  with_weapon: true
- name: Last stand | Dernier carré
  when: {hp_at_most: 50%}
  temporary_hp: 1d8 + constitution
- name: Pinning shot | Tir entravant
  energy: 2
  with_weapon: true
  damage: 1d6
  inflicts: {condition: immobilised, turns: 1}
- name: Steady aim | Visée posée
  cost: bonus action
  energy: 1
  target: self
  modifiers: [{to: attack, advantage: 1, when: ranged}]
- name: Call the hound | Appel du limier
  energy: 4
  uses: 1
  summon: {creature: Tracking hound | Limier, turns: 4}
- name: Spark | Étincelle
  tags: [spell, fire]
  range: 15 m
  roll: intelligence + arcana
  damage: 1d6
  type: fire
- name: Kiln breath | Souffle du four
  tags: [spell, fire]
  energy: 3
  area: cone 4.5 m
  dc: intelligence + arcana
  resist: dexterity + reflexes
  damage: 3d6
  type: fire
  tiers:
    2: {damage: 4d6}
    3: {damage: 5d6, area: cone 6 m}
- name: Stoke | Attiser
  when: hit
  inflicts: combustion
- name: Bed of coals | Lit de braises
  tags: [spell, fire]
  energy: 4
  range: 12 m
  area: circle 3 m
  concentration: true
  dc: intelligence + arcana
  resist: constitution + resistance
  zone: {damage: 2d6, type: fire, turns: 3}
- name: Smoke step | Pas de fumée
  tags: [spell]
  cost: bonus action
  energy: 2
  teleport: 6 m
- name: Kind word | Bonne parole
  cost: bonus action
  energy: 2
  range: 9 m
  heal: 1d8 + spirit
  tiers:
    2: {heal: 2d8 + spirit}
- name: Warding chime | Carillon protecteur
  energy: 3
  range: 9 m
  targets: 2
  concentration: true
  modifiers: [{to: defence, bonus: 2}]
  turns: 3
- name: Clear note | Note claire
  cost: bonus action
  energy: 1
  range: 9 m
  clears: [frightened, dazed, blinded, asleep]
- name: Knell | Glas
  energy: 2
  range: 12 m
  dc: spirit + religion
  resist: constitution + resistance
  damage: 2d6
  type: thunder
  inflicts: {condition: dazed, turns: 1}
- name: Catch breath | Reprendre haleine
  uses: 1
  target: self
  restores: {resource: energy, amount: 1d4 + 1}
- name: Omen | Présage
  cost: bonus action
  energy: 1
  text: The GM says what one foe means to do next. | Le MJ dit ce qu’un ennemi compte faire ensuite.
- name: Gaff | Gaffe
  cost: bonus action
  energy: 2
  range: 6 m
  dc: strength + athletics
  resist: strength + athletics
  pull: 4.5 m
- name: Weighted net | Filet lesté
  uses: 1
  range: 6 m
  dc: dexterity + aim
  resist: dexterity + reflexes
  inflicts: restrained
- name: Marsh venom | Venin des marais
  when: hit
  dc: 13
  resist: constitution + resistance
  inflicts: {condition: dazed, turns: 1, damage: 1d4, type: poison}
- name: Rime | Givre
  energy: 3
  area: line 9 m
  dc: spirit + nature
  resist: dexterity + reflexes
  damage: 2d6
  type: cold
  inflicts: frozen
- name: Knitting mud | Boue vive
  when: turn start
  heal: 3
- name: Silt shell | Gangue de vase
  when: turn end
  temporary_hp: 3
- name: Drowned stare | Regard de noyé
  cost: bonus action
  energy: 3
  range: 9 m
  dc: charisma + intimidation
  resist: spirit + will
  inflicts: frightened
- name: Open the sluices | Ouvrir les vannes
  when: {round: 3}
  area: around 4.5 m
  dc: 16
  resist: strength + athletics
  damage: 2d6
  type: bludgeoning
  push: 3 m
