- name: Gontrande
  side: heroes
  hp: 64
  stats: {strength: 16, agility: 10, spirit: 8, social: 12}
  proficient: [athletics, intimidation]
  armour: {breastplate: {deflection: 1, armour: 2}, helmet: {deflection: 1, will: 1}}
  weapons:
    - Longsword | Épée longue
    - {name: Iron-rimmed shield | Écu cerclé, base: Shield, parry: 3, armour: 1}
    - Maul | Grand marteau
  abilities: [Cleaving arc | Arc fauchant, Felling blow | Coup d’abattage, Second breath | Second souffle]
  items: {Healing potion | Potion de soin: 1}
- name: Isaure
  side: heroes
  hp: 46
  stats: {strength: 10, agility: 16, spirit: 12, social: 8}
  proficient: [acrobatics, stealth, survival]
  armour: {boots: {deflection: 1, speed: 1}, gauntlets: {initiative: 2}}
  weapons: [Longbow | Arc long, Rapier | Rapière]
  abilities: [Pinning shot | Tir d’entrave, Sidestep | Pas de côté]
  items: {Adder oil | Huile de vipère: 1, Smoke pellet | Bille de fumée: 1}
- name: Théobald
  side: heroes
  hp: 42
  stats: {strength: 8, agility: 10, spirit: 17, social: 11}
  proficient: [arcana, investigation, nature]
  armour: {helmet: {will: 2}}
  weapons:
    - {name: Storm staff | Bâton d’orage, base: Staff, suit: clubs, type: lightning}
  abilities:
    - Forked spark | Étincelle fourchue
    - Cloudburst | Averse
    - Rime dart | Dard de givre
    - Bed of embers | Lit de braises
    - Read the omens | Lire les présages
  items: {Barkskin draught | Élixir d’écorce: 1, Fire flask | Fiole de feu: 1}
- name: Mélisande
  side: heroes
  hp: 48
  stats: {strength: 8, agility: 14, spirit: 10, social: 16}
  proficient: [persuasion, performance, deception]
  armour: {gauntlets: {deflection: 1, initiative: 1}}
  weapons: [Scimitar | Épée courbe, Dagger | Dague]
  abilities: [Kind word | Mot de réconfort, Marching song | Chant de marche, Cutting remark | Pique assassine]
  items: {Healing potion | Potion de soin: 2, Smelling salts | Sels de pâmoison: 1}

- name: Wickling | Méchereau
  side: foes
  hp: 8
  stats: {strength: 8, agility: 12, spirit: 6, social: 6}
  immunities: [fire]
  vulnerabilities: [water]
  weapons: [{name: Flame tongue | Langue de flamme, damage: 1d6, type: fire, stat: agility}]
- name: Gutter hound | Chien des ruisseaux
  side: foes
  hp: 16
  stats: {strength: 12, agility: 14, spirit: 6, social: 6}
  proficient: [perception]
  tags: [beast]
  weapons: [{name: Fangs | Crocs, damage: 1d6, type: piercing, properties: [finesse]}]
  abilities: [Festering bite | Morsure infecte]
- name: Toll thief | Coupe-péage
  side: foes
  hp: 24
  stats: {strength: 14, agility: 10, spirit: 8, social: 10}
  armour: {deflection: 1, armour: 1}
  weapons: [Handaxe | Hachette]
- name: Roof sniper | Tireur des toits
  side: foes
  hp: 20
  stats: {strength: 10, agility: 14, spirit: 10, social: 8}
  weapons: [Crossbow | Arbalète, Dagger | Dague]
- name: Gate halberdier | Hallebardier de porte
  side: foes
  hp: 34
  stats: {strength: 14, agility: 10, spirit: 10, social: 8}
  armour: {deflection: 1, armour: 2}
  weapons: [Halberd | Hallebarde]
- name: Hired duellist | Bretteuse à gages
  side: foes
  hp: 38
  bonus_action: true
  stats: {strength: 10, agility: 16, spirit: 10, social: 12}
  proficient: [acrobatics, insight]
  armour: {deflection: 1}
  weapons: [Rapier | Rapière]
- name: Knell-ringer | Sonneur de glas
  side: foes
  hp: 28
  stats: {strength: 8, agility: 10, spirit: 15, social: 12}
  resistances: [necrotic]
  weapons: [{name: Handbell | Clochette, base: Focus, suit: spades, type: necrotic}]
  abilities: [Death knell | Glas]
- name: Chain hauler | Haleur de chaînes
  side: foes
  hp: 46
  stats: {strength: 16, agility: 8, spirit: 8, social: 8}
  proficient: [athletics]
  armour: {armour: 1}
  weapons: [Flail | Fléau]
  abilities: [Hooked chain | Chaîne à crochet]
- name: Wax sentinel | Sentinelle de cire
  side: foes
  hp: 40
  stats: {strength: 14, agility: 8, spirit: 6, social: 4}
  resistances: [piercing, water]
  vulnerabilities: [fire]
  immunities: [toxic, frightened, charmed, asleep]
  weapons: [Warhammer | Marteau de guerre]
  abilities: [Knitting wax | Cire vivante]
- name: Slag brute | Brute de scorie
  side: foes
  hp: 70
  size: 2
  stats: {strength: 18, agility: 8, spirit: 6, social: 6}
  armour: {armour: 3}
  resistances: [fire]
  vulnerabilities: [ice]
  traits: [{name: Deep-set | Bien campée, modifiers: [{to: rolls, when: athletics, advantage: 1}]}]
  weapons: [Greataxe | Grande hache]
  abilities: [Slag spatter | Éclats de scorie, Choking soot | Suie étouffante]
- name: Bell-founder | Maître fondeur
  side: foes
  hp: 90
  bonus_action: true
  stats: {strength: 18, agility: 12, spirit: 16, social: 12}
  proficient: [athletics, resilience]
  armour: {deflection: 1, armour: 2}
  resistances: [fire]
  vulnerabilities: [water]
  legendary: {actions: 1, reactions: 1, breaks: 2}
  weapons: [Maul | Grand marteau]
  abilities:
    - Death knell | Glas
    - Peal | Volée
    - Bronze skin | Peau de bronze
    - Falling rafters | Chute de poutres
    - The mould cracks | Le moule se fend
    - Call the wicks | Appel des mèches
