# The game's common weapons. A melee one rolls Strength + Melee, and a ranged one Dexterity + Aim.
- {name: Dagger | Dague, damage: 1d4, type: piercing, thrown: 9 m, properties: [finesse, light]}
- name: Shortsword | Épée courte
  also: [Short sword]
  damage: 1d6
  type: piercing
  properties: [finesse, light]
- {name: Rapier | Rapière, damage: 1d8, type: piercing, properties: [finesse]}
- {name: Spear | Lance, damage: 1d6, type: piercing, range: 3 m, thrown: 9 m, properties: [versatile]}
- name: Longsword | Épée longue
  also: [Long sword]
  damage: 2d6
  type: slashing
  properties: [two-handed]
- name: Shortbow | Arc court
  also: [Short bow]
  damage: 1d6
  type: piercing
  range: 12 m
  properties: [two-handed]
- name: Longbow | Arc long
  also: [Long bow]
  damage: 1d8
  type: piercing
  range: 18 m
  properties: [two-handed]
- {name: Revolver, damage: 1d8, type: piercing, range: 9 m, cylinder: 6}
- {name: Pistol | Pistolet, damage: 1d6, type: piercing, range: 9 m, cylinder: 6}
