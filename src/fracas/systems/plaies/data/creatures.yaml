# Ready-made creatures, of our own invention.
- name: Mahaut
  side: heroes
  hp: 24
  hit_die: d10
  key_stat: STR
  stats: {STR: 3, CON: 2, INT: -1, CHA: 1}
  skills: {endurance: 4}
  armour: {stat: CON, shield: 2}
  weapons:
    - {name: Falchion | Fauchon, damage: 1d8, type: slashing}
    - {name: Javelin | Javeline, stat: STR, damage: 1d6, type: piercing, range: 9 m}
  abilities:
    - Shoulder charge | Coup d'épaule
    - Reaping swing | Fauchage
    - Gritted teeth | Dents serrées
  items: [Healing potion | Potion de soin]
- name: Tancrède
  side: heroes
  hp: 18
  hit_die: d8
  key_stat: DEX
  stats: {STR: 1, DEX: 3, CON: 1, WIS: 1}
  skills: {stealth: 5, perception: 3}
  armour: DEX
  weapons:
    - {name: Yew bow | Arc d'if, damage: 1d8, type: piercing, range: 18 m}
    - {name: Skinning knife | Couteau à dépecer, stat: DEX, damage: 1d4, type: slashing}
  abilities:
    - Hamstring | Coupe-jarret
    - Held breath | Souffle retenu
  items: [Pitch pot | Pot de poix]
- name: Isaure
  side: heroes
  hp: 17
  mana: 8
  hit_die: d8
  key_stat: WIS
  stats: {STR: 1, DEX: 1, CON: 2, WIS: 3}
  skills: {intuition: 5}
  armour: {stat: CON, shield: 1}
  weapons:
    - {name: Sling | Fronde, damage: 1d6, type: bludgeoning, range: 12 m}
    - {name: Pilgrim's staff | Bourdon, damage: 1d6, type: bludgeoning}
  abilities:
    - Stitch of light | Point de lumière
    - Vigil | Veillée
    - Steady hands | Mains sûres
    - Read the wound | Lire la plaie
  items: [Poppy wine | Vin de pavot]
- name: Eudes
  side: heroes
  hp: 14
  mana: 8
  hit_die: d6
  key_stat: INT
  stats: {STR: -1, DEX: 2, INT: 3, CHA: 1}
  skills: {arcana: 5, lore: 4}
  armour: DEX
  weapons:
    - {name: Darts | Dards, damage: 1d4, type: piercing, range: 9 m}
  abilities:
    - Cinder | Escarbille
    - Forge breath | Souffle de forge
    - Bed of embers | Lit de braises
    - Smoke step | Pas de fumée
  items:
    - Blue cordial | Cordial bleu
    - Healing potion | Potion de soin

- name: Gibbet crow | Corbeau de gibet
  side: foes
  hp: 3
  speed: 12 m
  tags: beast
  stats: {DEX: 1}
  weapons:
    - {name: Beak | Bec, stat: DEX, damage: 1d4, type: piercing, scar: face}
- name: Ossuary crawler | Rampant d'ossuaire
  side: foes
  hp: 6
  tags: undead
  stats: {STR: 1}
  vulnerabilities: bludgeoning
  immunities: poison
  weapons:
    - {name: Bone shard | Esquille, damage: 1d6, type: piercing}
- name: Stray mastiff | Mâtin errant
  side: foes
  hp: 12
  speed: 12 m
  tags: beast
  stats: {STR: 2, DEX: 1}
  weapons:
    - {name: Jaws | Mâchoires, damage: 1d6, type: piercing, scar: leg}
- name: Corpse robber | Détrousseur
  side: foes
  hp: 16
  stats: {STR: 2, DEX: 1}
  weapons:
    - {name: Spade | Bêche, damage: 1d8, type: bludgeoning}
- name: Deserter | Déserteur
  side: foes
  hp: 14
  stats: {DEX: 2}
  weapons:
    - {name: Crossbow | Arbalète, damage: 1d10, type: piercing, range: 15 m}
    - {name: Dagger | Dague, stat: DEX, damage: 1d4, type: piercing}
- name: Flayer | Écorcheur
  side: foes
  hp: 26
  attacks: 2
  stats: {STR: 2, DEX: 2, CON: 1}
  weapons:
    - {name: Cleaver | Couperet, damage: 1d8, type: slashing}
  abilities:
    - Butcher's hook | Croc de boucher
    - Open vein | Veine ouverte
- name: Sellsword | Soudard
  side: foes
  hp: 28
  attacks: 2
  stats: {STR: 3, CON: 2}
  armour: {stat: CON, shield: 2}
  weapons:
    - {name: Broadsword | Épée large, damage: 1d10, type: slashing}
  abilities:
    - Answering cut | Taille en retour
- name: Bell-ringer | Sonneur
  side: foes
  hp: 20
  key_stat: CHA
  tags: undead
  stats: {STR: 1, CHA: 2}
  immunities: poison
  weapons:
    - {name: Clapper | Battant, damage: 1d8, type: bludgeoning}
  abilities:
    - Death knell | Glas
- name: Plague bearer | Pestiféré
  side: foes
  hp: 24
  speed: 6 m
  tags: undead
  stats: {STR: 2, DEX: -1, CON: 2}
  immunities: poison
  weapons:
    - {name: Black nails | Ongles noirs, damage: 2d4, type: necrotic}
  abilities:
    - Charnel air | Air de charnier
- name: Scarred bear | Ours balafré
  side: foes
  hp: 55
  size: 2
  attacks: 2
  tags: beast
  stats: {STR: 4, CON: 3}
  weapons:
    - {name: Claws | Griffes, damage: 2d6, type: slashing, scar: chest}
  abilities:
    - Gritted teeth | Dents serrées
- name: The Seamstress | La Ravaudeuse
  side: foes
  hp: 120
  attacks: 3
  key_stat: INT
  tags: undead
  stats: {STR: 3, DEX: 3, CON: 2, INT: 3}
  resistances: necrotic
  immunities: poison
  traits:
    - name: Stitched hide | Peau recousue
      modifiers: [{to: damage taken, bonus: -1, when: piercing}]
  weapons:
    - {name: Shears | Forces, damage: 2d6, type: slashing, range: 3 m}
    - {name: Needles | Aiguilles, damage: 1d8, type: piercing, range: 12 m, scar: hand}
  abilities:
    - Knitting flesh | Chair qui repousse
    - Up from the pit | Hors de la fosse
