# The game's weapons. A catalyst's suit and damage type, and a shield's parry and armour,
# belong to each copy: give them with `base`.
- name: Dagger | Dague
  family: straight swords
  damage: 1d4
  type: slashing
  properties: [finesse, light, guard]
  thrown: 10 m
- name: Shortsword | Épée courte
  also: [Short sword]
  family: straight swords
  damage: 1d6
  type: slashing
  properties: [finesse, guard]
- name: Longsword | Épée longue
  also: [Long sword]
  family: straight swords
  damage: 1d8
  type: slashing
  properties: [versatile, guard]
- name: Greatsword | Espadon
  also: [Grande épée]
  family: straight swords
  damage: 1d12
  type: slashing
  properties: [two-handed, guard]
- name: Sickle | Serpe
  family: curved swords
  damage: 1d4
  type: slashing
  properties: [finesse, light, fluid]
- name: Scimitar | Épée courbe
  also: [Cimeterre, Épée courbe (cimeterre)]
  family: curved swords
  damage: 1d6
  type: slashing
  properties: [finesse, light, fluid]
- name: Katana
  also: [Sabre long]
  family: curved swords
  damage: 1d10
  type: slashing
  properties: [finesse, two-handed, fluid]
- name: Great sabre | Grand sabre
  also: [Great saber]
  family: curved swords
  damage: 1d12
  type: slashing
  properties: [two-handed, fluid]
- name: Handaxe | Hachette
  also: [Hatchet]
  family: axes
  damage: 1d6
  type: slashing
  properties: [light, brutality]
  thrown: 10 m
- name: Battleaxe | Hache d’armes
  also: [Battle axe]
  family: axes
  damage: 1d8
  type: slashing
  properties: [versatile, brutality]
- name: Greataxe | Grande hache
  also: [Great axe]
  family: axes
  damage: 1d12
  type: slashing
  properties: [two-handed, brutality]
- name: Club | Gourdin
  family: maces
  damage: 1d4
  type: bludgeoning
  properties: [improvised, brute, impact]
- name: Warhammer | Marteau de guerre
  also: [War hammer]
  family: maces
  damage: 1d8
  type: bludgeoning
  properties: [versatile, impact]
- name: Maul | Grand marteau
  also: [Great hammer]
  family: maces
  damage: 1d12
  type: bludgeoning
  properties: [two-handed, impact]
- name: Combat gauntlet | Gantelet de combat
  family: maces
  damage: 1d6
  type: bludgeoning
  properties: [light, impact]
- name: Quarterstaff | Bâton long
  also: [Long staff]
  family: polearms
  damage: 1d6
  type: bludgeoning
  properties: [reach]
- name: Spear | Lance
  family: polearms
  damage: 1d8
  type: piercing
  properties: [versatile, reach]
- name: Halberd | Hallebarde
  family: polearms
  damage: 1d12
  type: slashing
  properties: [two-handed, reach]
- name: Scythe | Faux
  family: scythe
  damage: 1d10
  type: slashing
  properties: [two-handed, fluid, reach]
- name: Twinblade
  also: [Twinblades]
  family: twinblade
  damage: 1d8
  type: slashing
  properties: [two-handed, double strike]
- name: Rapier | Rapière
  family: rapier
  damage: 1d8
  type: piercing
  properties: [finesse, counter-thrust]
- name: Whip | Fouet
  family: whip
  damage: 1d6
  type: slashing
  properties: [finesse, reach, snare]
- name: Fist weapons | Armes de poing
  family: fist weapons
  damage: 1d4
  type: bludgeoning
  properties: [unarmed, brute]
- name: Flail | Fléau
  family: flail
  damage: 1d8
  type: piercing
  properties: [unbalancing]
- name: Shortbow | Arc court
  also: [Short bow]
  family: bows
  damage: 1d6
  type: piercing
  properties: [distance, two-handed, high ground]
- name: Longbow | Arc long
  also: [Long bow]
  family: bows
  damage: 1d8
  type: piercing
  properties: [distance, two-handed, high ground]
- name: Hand crossbow | Arbalète de poing
  family: crossbows
  damage: 1d4
  type: piercing
  properties: [distance, brute, quick shot, secondary, perforating]
- name: Crossbow | Arbalète
  also: [Arbalète légère, Light crossbow]
  family: crossbows
  damage: 1d8
  type: piercing
  properties: [distance, two-handed, perforating]
- name: Heavy crossbow | Arbalète lourde
  family: crossbows
  damage: 1d12
  type: piercing
  properties: [distance, two-handed, loading, perforating]
- name: Focus
  family: catalysts
  damage: 1d4
  type: arcane
  properties: [distance, brute, quick shot, secondary, catalyst]
  suit_bonus: 1
- name: Staff | Bâton
  also: [Bâton magique]
  family: catalysts
  damage: 1d8
  type: arcane
  properties: [distance, two-handed, catalyst]
  suit_bonus: 2
- name: Shield | Bouclier
  family: shields
  damage: 1d4
  type: bludgeoning
  properties: [brute, secondary, bulwark]
