# Ready-made abilities, of our own invention. One that costs Mana is a spell.
- name: Stitch of light | Point de lumière
  mana: 1
  range: 6 m
  heal: 1d8 + WIS
  tiers: {2: {mana: 2, heal: 2d8 + WIS}, 3: {mana: 3, heal: 3d8 + WIS}}
- name: Vigil | Veillée
  mana: 1
  range: 9 m
  targets: 2
  temporary_hp: 1d4 + WIS
- name: Steady hands | Mains sûres
  mana: 2
  range: 9 m
  targets: 3
  concentration: true
  modifiers: [{to: attack, advantage: 1}]
  turns: 3
- name: Cinder | Escarbille
  spell: true
  attack: true
  stat: INT
  range: 12 m
  damage: 1d8
  type: fire
- name: Forge breath | Souffle de forge
  cost: 2 actions
  mana: 3
  area: cone 6 m
  resist: agility
  damage: 3d6 + INT
  type: fire
- name: Bed of embers | Lit de braises
  mana: 2
  range: 12 m
  area: circle 1.5 m
  zone: {damage: 1d6, type: fire, turns: 2}
- name: Smoke step | Pas de fumée
  mana: 1
  teleport: 9 m
- name: Shoulder charge | Coup d'épaule
  uses: 2
  with_weapon: true
  damage: 1d4
  push: 3 m
- name: Reaping swing | Fauchage
  cost: 2 actions
  uses: 2
  area: around 1.5 m
  resist: agility
  damage: 2d8 + STR
  type: slashing
- name: Gritted teeth | Dents serrées
  when: {hp_at_most: 50%}
  temporary_hp: 1d6 + CON
- name: Hamstring | Coupe-jarret
  uses: 3
  with_weapon: true
  scar: leg
  modifiers: [{to: speed, bonus: -3}, {to: attack, advantage: -1}]
- name: Held breath | Souffle retenu
  cost: free
  uses: 2
  target: self
  grants: {condition: advantage, turns: 1}
- name: Answering cut | Taille en retour
  cost: reaction
  when: being hit
  with_weapon: true
- name: Butcher's hook | Croc de boucher
  attack: true
  stat: STR
  range: 6 m
  damage: 1d6
  type: piercing
  scar: arm
  pull: 4.5 m
- name: Open vein | Veine ouverte
  when: hit
  damage: 1d4
  type: slashing
- name: Knitting flesh | Chair qui repousse
  when: turn start
  heal: 2
- name: Charnel air | Air de charnier
  when: turn end
  area: around 1.5 m
  resist: endurance
  on_resist: none
  damage: 1d4
  type: poison
- name: Death knell | Glas
  uses: 2
  range: 12 m
  resist: will
  damage: 2d6
  type: psychic
  scar: head
  clears: concentrating
- name: Up from the pit | Hors de la fosse
  when: {round: 2}
  summon: {creature: Ossuary crawler | Rampant d'ossuaire, count: 2}
- name: Read the wound | Lire la plaie
  mana: 1
  text: Learn what made a wound, and how long ago. | Apprendre ce qui a causé une plaie, et quand.
