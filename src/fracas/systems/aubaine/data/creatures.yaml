# Ready-made creatures, of our own invention. The heroes' HP and Energy follow from their scores.
- name: Bertille
  side: heroes
  vitality_level: 2
  stats: {strength: 4, dexterity: 1, constitution: 3}
  aptitudes: {melee: 3, athletics: 3, resistance: 2, will: 1}
  expertise: [athletics]
  armour: {base: 15, dexterity_cap: 1, minimum_strength: 2}
  shield: 1
  weapons:
    - {name: War hammer | Marteau de guerre, damage: 1d8, type: bludgeoning, properties: [versatile]}
    - {name: Javelin | Javeline, damage: 1d6, type: piercing, range: 9 m, properties: [thrown]}
  abilities:
    - Sweeping blow | Coup balayant
    - Shield slam | Coup de bouclier
    - Riposte
    - Last stand | Dernier carré
  items: [Healing potion | Potion de soin]
- name: Corentin
  side: heroes
  vitality_level: 1
  stats: {dexterity: 4, constitution: 1, spirit: 2}
  aptitudes: {aim: 3, finesse: 2, stealth: 3, perception: 2, reflexes: 2, acrobatics: 2}
  expertise: [stealth]
  armour: 13
  weapons:
    - {name: Ash bow | Arc de frêne, damage: 1d8, type: piercing, range: 18 m, properties: [two-handed]}
    - {name: Hunting knife | Couteau de chasse, damage: 1d4, type: slashing, properties: [finesse, light]}
    - {name: Boot knife | Couteau de botte, damage: 1d4, type: piercing, properties: [finesse, light]}
  abilities:
    - Pinning shot | Tir entravant
    - Steady aim | Visée posée
    - Call the hound | Appel du limier
- name: Ysolde
  side: heroes
  energy_level: 3
  stats: {dexterity: 2, constitution: 1, intelligence: 4, spirit: 2}
  aptitudes: {arcana: 3, reflexes: 1, will: 2, medicine: 1}
  resistances: [fire]
  weapons:
    - {name: Poker | Tisonnier, damage: 1d6, type: bludgeoning}
  abilities:
    - Spark | Étincelle
    - Kiln breath | Souffle du four
    - Bed of coals | Lit de braises
    - Smoke step | Pas de fumée
    - Stoke | Attiser
  items: [Tonic | Tonique]
- name: Anselme
  side: heroes
  vitality_level: 1
  energy_level: 2
  stats: {strength: 2, constitution: 2, intelligence: 2, spirit: 4}
  aptitudes: {melee: 2, religion: 3, medicine: 3, will: 3, perception: 1}
  expertise: [medicine]
  armour: {base: 15, dexterity_cap: 2}
  weapons:
    - {name: Bell staff | Bâton à cloche, damage: 1d6, type: bludgeoning, properties: [versatile]}
  abilities:
    - Kind word | Bonne parole
    - Knell | Glas
    - Warding chime | Carillon protecteur
    - Clear note | Note claire
    - Catch breath | Reprendre haleine
    - Omen | Présage

- name: Granary rat | Rat de grenier
  side: foes
  hp: 6
  ac: 13
  dies_at_zero: true
  stats: {strength: -1, dexterity: 2}
  aptitudes: {finesse: 1, stealth: 2}
  tags: [beast | bête]
  weapons:
    - {name: Bite | Morsure, damage: 1d4, type: piercing, properties: [finesse]}
- name: Tracking hound | Limier
  side: foes
  hp: 12
  ac: 14
  speed: 12 m
  dies_at_zero: true
  stats: {strength: 2, dexterity: 2, spirit: 1}
  aptitudes: {melee: 2, perception: 3}
  tags: [beast | bête]
  weapons:
    - {name: Bite | Morsure, damage: 1d6, type: piercing}
- name: Marsh adder | Vipère des marais
  side: foes
  hp: 10
  ac: 15
  dies_at_zero: true
  stats: {dexterity: 3}
  aptitudes: {finesse: 1, stealth: 3}
  immunities: [poison, prone]
  tags: [beast | bête]
  weapons:
    - {name: Fangs | Crochets, damage: 1d4, type: piercing, properties: [finesse]}
  abilities: [Marsh venom | Venin des marais]
- name: Smuggler | Contrebandier
  side: foes
  hp: 18
  ac: 14
  stats: {strength: 2, dexterity: 1}
  aptitudes: {melee: 2, athletics: 1}
  weapons:
    - {name: Cudgel | Gourdin, damage: 1d6, type: bludgeoning}
- name: Lookout | Guetteur
  side: foes
  hp: 14
  ac: 14
  stats: {dexterity: 2, spirit: 1}
  aptitudes: {aim: 2, perception: 3}
  weapons:
    - {name: Sling | Fronde, damage: 1d6, type: bludgeoning, range: 15 m}
- name: Eel fisher | Pêcheur d’anguilles
  side: foes
  hp: 22
  ac: 14
  stats: {strength: 2, dexterity: 2}
  aptitudes: {melee: 2, aim: 2, athletics: 2}
  weapons:
    - {name: Eel spear | Foëne, damage: 1d6, type: piercing, properties: [reach]}
  abilities: [Weighted net | Filet lesté]
- name: Cutthroat | Coupe-jarret
  side: foes
  hp: 22
  ac: 16
  stats: {dexterity: 3}
  aptitudes: {finesse: 3, stealth: 3, reflexes: 2, acrobatics: 2}
  weapons:
    - {name: Razor | Rasoir, damage: 1d4, type: slashing, properties: [finesse, light]}
    - {name: Awl | Poinçon, damage: 1d4, type: piercing, properties: [finesse, light]}
- name: Bargeman | Batelier
  side: foes
  hp: 34
  ac: 15
  stats: {strength: 4, constitution: 2}
  aptitudes: {melee: 2, athletics: 3, resistance: 2}
  weapons:
    - {name: Oar | Aviron, damage: 1d10, type: bludgeoning, properties: [two-handed]}
  abilities: [Gaff | Gaffe]
- name: Frost hag | Guenaude du givre
  side: foes
  hp: 30
  ac: 15
  energy: 6
  stats: {dexterity: 1, spirit: 4}
  aptitudes: {nature: 2, will: 3}
  resistances: [cold]
  vulnerabilities: [fire]
  weapons:
    - {name: Icicle | Glaçon, roll: spirit + nature, damage: 1d4, type: cold, range: 9 m}
  abilities: [Rime | Givre]
- name: Silt hulk | Colosse de vase
  side: foes
  size: 2
  hp: 55
  ac: 13
  speed: 6 m
  dies_at_zero: true
  stats: {strength: 5, dexterity: -1, constitution: 4}
  aptitudes: {melee: 1, athletics: 2, resistance: 3}
  resistances: [piercing]
  vulnerabilities: [thunder]
  immunities: [poison, frightened]
  weapons:
    - {name: Fist | Poing, damage: 2d6, type: bludgeoning}
  abilities:
    - Knitting mud | Boue vive
    - Silt shell | Gangue de vase
- name: Lock keeper | Éclusier
  side: foes
  hp: 95
  ac: 17
  energy: 12
  stats: {strength: 5, dexterity: 1, constitution: 3, spirit: 2, charisma: 3}
  aptitudes: {melee: 3, athletics: 2, resistance: 2, will: 3, intimidation: 2}
  immunities: [frightened]
  traits:
    - name: Sodden | Détrempé
      modifiers: [{to: damaged, bonus: -2, when: fire}]
  weapons:
    - {name: Sluice bar | Barre de vanne, damage: 2d6, type: bludgeoning, properties: [reach, two-handed]}
  abilities:
    - Sweeping blow | Coup balayant
    - Drowned stare | Regard de noyé
    - Open the sluices | Ouvrir les vannes
