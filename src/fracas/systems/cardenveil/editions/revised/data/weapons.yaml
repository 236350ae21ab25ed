# The weapons whose properties this edition changes.
- name: Shortsword | Épée courte
  properties: [finesse, light, guard]
- name: Quarterstaff | Bâton long
  properties: [reach, amplitude]
- name: Spear | Lance
  properties: [versatile, reach, amplitude]
- name: Scythe | Faux
  properties: [two-handed, fluid, reach, amplitude]
- name: Fist weapons | Armes de poing
  properties: [unarmed, impact, hybrid]
