- name: Healing potion | Potion de soin
  also: [Potion, Potion of healing, Potion de soins]
  heal: 2d4 + 2
- name: Tonic | Tonique
  restores: {resource: energy, amount: 1d4 + 2}
- name: Smelling salts | Sels
  clears: [asleep, dazed, stunned]
- name: Fire pot | Pot à feu
  range: 9 m
  area: circle 1.5 m
  dc: 15
  resist: dexterity + reflexes
  damage: 2d6
  type: fire
- name: Roadside cup | Tasse de route
  cost: bonus action
  target: self
  modes:
    - name: Hearty | Corsée
      clears: Roadside cup | Tasse de route
      temporary_hp: 1d6
      gm: These replace an earlier cup’s temporary HP, even if they are fewer. | Ils remplacent les PV temporaires d’une tasse précédente, même s’ils sont moins nombreux.
    - name: Bracing | Tonifiante
      clears: Roadside cup | Tasse de route
      effect:
        modifiers:
          - {to: roll, advantage: 1, if: {event: [strength, dexterity, constitution]}}
        ends_on: [{event: [attacking, saving], tags: [strength, dexterity, constitution]}]
      gm: &cup Clear it if a check uses it up, and take off what is left of an earlier cup’s temporary HP. | Retirez-la si un test la consomme, et ôtez ce qui reste des PV temporaires d’une tasse précédente.
    - name: Clearing | Éclairante
      clears: Roadside cup | Tasse de route
      effect:
        modifiers:
          - {to: roll, advantage: 1, if: {event: [intelligence, spirit, charisma]}}
        ends_on: [{event: [attacking, saving], tags: [intelligence, spirit, charisma]}]
      gm: *cup
    - name: Briny | Saumâtre
      clears: Roadside cup | Tasse de route
      effect: {harmful: false}
      gm: It breathes water. Take off what is left of an earlier cup’s temporary HP. | Il respire sous l’eau. Ôtez ce qui reste des PV temporaires d’une tasse précédente.
