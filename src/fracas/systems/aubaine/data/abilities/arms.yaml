# Skills of arms, muscle and nerve.
- name: Boiling blood | Sang bouillant
  cost: bonus action
  energy: 3
  target: self
  steps:
    - inflicts: {condition: enraged, turns: 1}
    - turns: 50
      effect:
        abilities:
          - when: {event: [attacking, forcing save], if: {other: {is: foes}}}
            quiet: true
            inflicts: {condition: enraged, turns: 1}
          - {when: damaged, quiet: true, inflicts: {condition: enraged, turns: 1}}
          - name: Keep it boiling | Entretenir la rage
            cost: bonus action
            target: self
            inflicts: {condition: enraged, turns: 1}
          - {when: ends, quiet: true, clears: enraged}
        ends_on: [{event: lost condition, tags: enraged}]
- name: Docker's heave | Coup de reins
  uses: 1
  per: short rest
  modes:
    - name: Fling | Projeter
      if: {is: {has: restrained, mine: true}, size_at_most: 1}
      steps:
        - clears: restrained
        - slide: 6 m
        - {damage: 1d8, type: bludgeoning, inflicts: prone}
    - name: Bear | Soutenir
      target: self
      steps:
        - inflicts: {condition: immobilised, turns: 1}
        - {turns: 1, effect: {abilities: [{when: attacking, cancel: true}]}}
        - gm: It holds up a Large load, or holds a door shut, to the end of its next turn. | Il soutient une charge de grande taille, ou tient une porte fermée, jusqu’à la fin de son prochain tour.
    - name: Smash | Fracasser
      target: self
      gm: It smashes an object that nobody holds, as big as a door at most. | Il fracasse un objet que nul ne tient, de la taille d’une porte au plus.
- name: Red harvest | Moisson rouge
  cost: one attack
  energy: 2
  uses: 1
  per: turn
  tags: [life-stealing]
  with_weapon: true
  damage: 2d8
  steps:
    - on_self: true
      heal: rolled / 2
      if: {is: hit, not: {tag: bloodless}, self: {has: fury}}
- name: Hold the ford | Tenir le gué
  cost: bonus action
  energy: 3
  target: self
  steps:
    - until: my next turn
      effect:
        name: Guarded ground | Terrain gardé
        aura: {within: 3 m, affects: foes, difficult: true}
        ends_on: [moved]
    - until: my next turn
      effect:
        ends_on: [moved]
        abilities:
          - name: Meet the charge | Cueillir la charge
            cost: reaction
            when: {event: closing in, who: foes}
            tags: [opportunity]
            with_weapon: true
          - when: {event: hit, tags: opportunity}
            inflicts: {condition: immobilised, until: end of turn}
- name: Set jaw | Mâchoires serrées
  cost: bonus action
  uses: 1
  per: short rest
  target: self
  heal: 2d6 + constitution
- name: Relieve the post | Prendre la relève
  cost: bonus action
  energy: 2
  range: 9 m
  if:
    self: {not: {has: [prone, no movement]}}
    not: {is: self}
    near_square: 1.5 m
    any: [{is: allies}, {ask: Is the other creature willing? | L’autre créature est-elle consentante ?}]
  steps:
    - {leap: 7.5 m, rise: 1.5 m}
    - {swap: true, if: {not: {has: no movement}}}
- name: Fishwife's jeer | Quolibet
  cost: bonus action
  energy: 2
  range: 12 m
  unseen: true
  if:
    any:
      - not: {has: deaf}
      - {not: {has: blinded}, is: {within: 12 m}}
  dc: charisma + intimidation
  resist: spirit + will
  until: end of my next turn
  effect:
    modifiers: [{to: attack, advantage: -2, if: {not: {is: source}}}]
- name: Bodyguard's oath | Serment du garde
  cost: free
  target: ally
  range: 12 m
  if: {is: allies}
  steps:
    - who: {has: Under guard | Sous bonne garde, mine: true}
      clears: Under guard | Sous bonne garde
    - effect: {name: Under guard | Sous bonne garde, harmful: false}
    - on_self: true
      effect:
        abilities:
          - name: Step in | S’interposer
            cost: reaction
            when:
              event: attacked
              who: {has: Under guard | Sous bonne garde, mine: true, within: 3 m}
              if: {other: {not: {has: invisible}, is: {within: 1000 m}}}
            redirect: self
    - gm: The ward is chosen before a fight, and stays the same until a long rest. Swear again as each fight starts. Within 12 m, the ward is only surprised if its guard is. | Le protégé se choisit avant le combat, et reste le même jusqu’à un repos long. Refaites le serment au début de chaque combat. À 12 m ou moins, le protégé n’est surpris que si son garde l’est.
- name: Punish the miss | Punir la faute
  cost: reaction
  energy: 2
  when: {event: being missed, tags: melee}
  with_weapon: true
  damage: 1d8
- name: Turn the edge | Détourner le fer
  cost: reaction
  energy: 2
  when:
    event: taking hit
    tags: melee
    if:
      self: {any: [{wields: melee}, {tag: shield bearer}]}
      other: {not: {has: invisible}}
  steps:
    - check: {stat: melee, dc: amount}
    - {if: rolled >= 0, cancel: true}
- name: Leech bite | Morsure de sangsue
  cost: one attack
  uses: 1
  per: turn
  tags: [life-stealing]
  roll: strength + melee
  damage: 2d4
  type: piercing
  steps: [{on_self: true, heal: 1d4, if: {is: hit, not: {tag: bloodless}}}]
  modes: [{name: Deft | Adroite, roll: dexterity + finesse}]
- name: Brew for the road | Infusions de route
  cost: free
  energy: 2
  target: self
  steps:
    - {who: anyone, clears: Roadside cup | Tasse de route}
    - gm: Out of a fight, it brews 4 of the item Roadside cup, picking a mode for each. They keep for an hour. The last batch is gone, with any temporary HP that it gave. | Hors combat, il prépare 4 objets Tasse de route, en choisissant le mode de chacun. Ils se gardent une heure. La fournée précédente disparaît, avec les PV temporaires qu’elle a donnés.
