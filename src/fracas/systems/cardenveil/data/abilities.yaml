# Heroes pay `card_cost` in cards. A foe with the same ability is limited by `uses` alone.
- name: Cleaving arc | Arc fauchant
  suit: spades
  card_cost: 14
  stat: strength
  area: short cone
  damage: raw
  type: slashing
  resist: acrobatics
- name: Felling blow | Coup d’abattage
  suit: diamonds
  card_cost: 14
  stat: strength
  with_weapon: true
  damage: 1d8
  resist: athletics
  inflicts: prone
- name: Second breath | Second souffle
  cost: bonus action
  uses: 1
  target: self
  verbal: false
  temporary_hp: 2d6 + STR
- name: Pinning shot | Tir d’entrave
  suit: spades
  card_cost: 14
  stat: agility
  with_weapon: true
  damage: 1d6
  inflicts: {condition: slowed, turns: 1}
- name: Sidestep | Pas de côté
  cost: bonus action
  suit: diamonds
  card_cost: 10
  stat: agility
  teleport: 6 m
- name: Forked spark | Étincelle fourchue
  suit: clubs
  card_cost: 16
  stat: spirit
  area: long cone
  damage: raw
  type: lightning
  resist: acrobatics
  tiers: {2: {inflicts: {condition: disoriented, turns: 1}}}
- name: Cloudburst | Averse
  suit: diamonds
  card_cost: 14
  stat: spirit
  area: circle
  damage: raw
  type: water
  resist: athletics
  push: 2 m
- name: Rime dart | Dard de givre
  suit: spades
  card_cost: 9
  stat: spirit
  attack: true
  damage: 2d8
  type: ice
- name: Bed of embers | Lit de braises
  suit: hearts
  card_cost: 15
  stat: spirit
  area: circle
  concentration: true
  zone: {damage: 2d6, type: fire, turns: 2}
- name: Kind word | Mot de réconfort
  suit: hearts
  card_cost: 10
  stat: social
  range: 12 m
  heal: raw
  clears: frightened
- name: Marching song | Chant de marche
  cost: bonus action
  suit: clubs
  card_cost: 12
  stat: social
  range: 12 m
  targets: 2
  concentration: true
  modifiers: [{to: damage, bonus: 2}]
  turns: 2
- name: Cutting remark | Pique assassine
  suit: spades
  card_cost: 12
  stat: social
  damage: raw
  type: psychic
  resist: insight
  inflicts: {condition: exposed, turns: 1}
- name: Read the omens | Lire les présages
  suit: clubs
  card_cost: 8
  stat: spirit
  text: The GM answers one question about what the foes mean to do. | Le MJ répond à une question sur les intentions de l’ennemi.
- name: Hooked chain | Chaîne à crochet
  uses: 2
  stat: strength
  range: 8 m
  damage: 1d6
  type: piercing
  resist: athletics
  pull: 5 m
- name: Festering bite | Morsure infecte
  when: hit
  range: 3 m
  stat: strength
  resist: resilience
  inflicts: {condition: weakened, turns: 1, damage: 1d4, type: toxic}
- name: Slag spatter | Éclats de scorie
  when: being hit
  range: 2 m
  damage: 1d4
  type: fire
- name: Knitting wax | Cire vivante
  when: turn start
  target: self
  heal: 3
- name: Choking soot | Suie étouffante
  when: turn end
  area: around 2 m
  damage: 1d4
  type: toxic
- name: Death knell | Glas
  uses: 2
  stat: spirit
  damage: raw
  type: necrotic
  resist: resilience
  inflicts: {condition: frightened, turns: 1}
- name: Peal | Volée
  cost: legendary action
  range: 12 m
  damage: 1d8
  type: force
- name: Bronze skin | Peau de bronze
  cost: legendary reaction
  target: self
  verbal: false
  modifiers: [{to: armour, bonus: 2}]
- name: Falling rafters | Chute de poutres
  cost: lair action
  area: small circle
  range: 30 m
  damage: 2d6
  type: bludgeoning
  resist: acrobatics
  dc: 12
- name: The mould cracks | Le moule se fend
  cost: scripted
  when: {hp_at_most: 50%}
  area: around
  damage: 3d6
  type: fire
  steps: [{on_self: true, restores: {resource: legendary action, amount: 1}}]
- name: Call the wicks | Appel des mèches
  cost: scripted
  when: {round: 2}
  summon: {creature: Wickling | Méchereau, count: 2}
