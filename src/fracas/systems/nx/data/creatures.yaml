- name: Hedda
  side: heroes
  level: 3
  hp: 32
  hit_dice: 1d10
  stats: {STR: 4, DEX: 2, CON: 3, CHA: 1}
  phys_def: 17
  mag_def: 13
  money: 70
  xp: 1
  weapons: [Longsword | Épée longue]
  abilities: [Taunt | Provocation, Shield Rush | Coup de bouclier, Wide Sweep | Large moulinet]
  items: [Healing Potion | Potion de soin]
- name: Fenn
  side: heroes
  level: 3
  hp: 23
  hit_dice: 1d8
  stats: {STR: 1, DEX: 4, CON: 1, INT: 2, CHA: 1}
  phys_def: 15
  mag_def: 13
  money: 130
  xp: 1
  weapons: [Short sword | Épée courte, Mace | Masse, Shortbow | Arc court]
  abilities:
    - Lightning Strike | Frappe éclair
    - {name: Ambidexterity | Ambidextrie, level: 3}
  items:
    - {name: Slowing Poison | Poison ralentissant, count: 1}
    - {name: Weakening Poison | Poison affaiblissant, count: 0}
    - {name: Paralysing Poison | Poison paralysant, count: 1}
    - Healing Potion | Potion de soin
- name: Ismay
  side: heroes
  level: 3
  hp: 24
  mp: 14
  hit_dice: 2d4
  stats: {STR: 2, DEX: 1, CON: 2, WIS: 4, CHA: 2}
  phys_def: 15
  mag_def: 16
  money: 50
  xp: 2
  weapons: [Mace | Masse, Sling | Fronde]
  abilities:
    - Heretic's Judgment | Jugement de l'hérétique
    - Knit Flesh | Chair recousue
    - Clear Water | Eau claire
    - Lantern Vigil | Veille à la lanterne
    - Read the Signs | Lire les signes
  items: [Fire Pot | Pot à feu]
- name: Corvin
  side: heroes
  level: 3
  hp: 19
  mp: 14
  hit_dice: 1d6
  stats: {DEX: 2, INT: 4, WIS: 2}
  phys_def: 13
  mag_def: 16
  money: 60
  xp: 1
  weapons: [Wand | Baguette]
  abilities:
    - Magic Missile | Projectile magique
    - Kiln Breath | Souffle de four
    - Bramble Bed | Lit de ronces
    - Teleportation | Téléportation
    - Glass Skin | Peau de verre
    - Gather Breath | Reprendre souffle
  items: [Grimoire, Mana Elixir | Élixir de mana]

- name: Drowned hand | Main noyée
  side: foes
  level: 1
  hp: 4
  speed: 6 m
  tags: [undead]
  stats: {STR: 1}
  phys_def: 11
  mag_def: 10
  weapons: [{name: Grasp | Poigne, stat: STR, damage: 1d4, type: bludgeoning}]
- name: Reed rat | Rat des roseaux
  side: foes
  level: 1
  hp: 5
  speed: 12 m
  stats: {STR: -2, DEX: 2}
  phys_def: 12
  mag_def: 10
  weapons: [{name: Teeth | Dents, stat: DEX, damage: 1d4, type: piercing}]
- name: Toll thief | Rançonneur
  side: foes
  level: 2
  hp: 13
  stats: {STR: 2, DEX: 1}
  phys_def: 14
  mag_def: 11
  weapons: [Mace | Masse, Dagger | Dague]
- name: Fen poacher | Braconnier
  side: foes
  level: 2
  hp: 10
  stats: {DEX: 3, INT: 1}
  phys_def: 13
  mag_def: 12
  weapons: [Shortbow | Arc court, Dagger | Dague]
  items: [Slowing Poison | Poison ralentissant]
- name: Giant leech | Sangsue géante
  side: foes
  level: 2
  hp: 14
  speed: 6 m
  stats: {STR: 2, DEX: -1, CON: 2}
  phys_def: 12
  mag_def: 11
  resistances: [bludgeoning]
  vulnerabilities: [fire]
  weapons: [{name: Sucker | Ventouse, stat: STR, damage: 1d6, type: piercing}]
  abilities: [Numbing Bite | Morsure engourdissante]
- name: Drowned ferryman | Passeur noyé
  side: foes
  level: 2
  hp: 16
  tags: [undead]
  stats: {STR: 3, CON: 2}
  phys_def: 14
  mag_def: 11
  resistances: [piercing]
  immunities: [poison]
  weapons: [Pike | Pique]
  abilities: [Eel Hook | Croc à anguilles]
- name: Bog witch | Sorcière des tourbières
  side: foes
  level: 3
  hp: 18
  mp: 9
  stats: {DEX: 1, INT: 3, WIS: 2}
  phys_def: 13
  mag_def: 16
  weapons: [Wand | Baguette]
  abilities: [Marsh Gas | Gaz des marais, Knit Flesh | Chair recousue]
- name: Ember imp | Diablotin de braise
  side: foes
  level: 3
  hp: 13
  tags: [demon]
  stats: {DEX: 3, INT: 1}
  phys_def: 15
  mag_def: 13
  immunities: [fire]
  vulnerabilities: [cold]
  weapons: [{name: Claws | Griffes, stat: DEX, damage: 1d6, type: slashing}]
  abilities: [Cinder Halo | Halo de braises, Teleportation | Téléportation]
- name: Thornback boar | Sanglier épineux
  side: foes
  level: 3
  hp: 26
  stats: {STR: 3, CON: 3}
  phys_def: 14
  mag_def: 11
  weapons: [{name: Tusks | Défenses, stat: STR, damage: 1d8+1, type: piercing}]
  abilities: [Barbed Hide | Cuir barbelé]
- name: Peat troll | Troll de tourbe
  side: foes
  level: 4
  hp: 42
  size: 2
  tags: [mini-boss]
  stats: {STR: 3, DEX: -1, CON: 4}
  phys_def: 15
  mag_def: 12
  vulnerabilities: [fire]
  weapons: [Maul | Maillet]
  abilities: [Peat Mending | Regain de tourbe, Wide Sweep | Large moulinet]
- name: Sunken abbot | Abbé englouti
  side: foes
  level: 5
  hp: 58
  mp: 9
  tags: [undead, boss]
  stats: {STR: 2, DEX: 1, CON: 3, INT: 3, WIS: 3}
  phys_def: 16
  mag_def: 16
  resistances: [cold]
  weapons: [{name: Bell clapper | Battant de cloche, stat: STR, damage: 2d6, type: bludgeoning}]
  abilities:
    - Magic Missile | Projectile magique
    - Marsh Gas | Gaz des marais
    - Call the Drowned | Appel des noyés
    - Toll of the Deep | Glas des profondeurs
