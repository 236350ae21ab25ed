# Spells of the elements.
- name: Veil of mist | Voile d’embruns
  cost: reaction
  energy: 2
  tags: [spell, water]
  when: {event: hitting, who: foes, within: 12 m, tags: aim, if: {not: {has: invisible}}}
  reroll: true
- name: Weir race | Courant du bief
  energy: 3
  tags: [spell, water]
  area: line 12 m
  dc: spirit + arcana
  resist: strength + athletics
  on_resist: none
  steps:
    - {damage: 2d6, type: bludgeoning}
    - {slide: 12 m, to: area end}
    - inflicts: prone
- name: Block of ice | Bloc de glace
  cost: reaction
  energy: 3
  uses: 1
  per: short rest
  tags: [spell, water]
  when: {event: taking damage, tags: [attack, ability], if: {other: {is: foes}}}
  target: self
  steps:
    - {until: my next turn, effect: {resistances: [all]}}
    - until: end of my next turn
      effect:
        name: Thaw | Dégel
        abilities:
          - when: turn start
            quiet: true
            on_self: true
            inflicts: {condition: immobilised, until: end of turn}
          - when: turn end
            tags: [water]
            area: around 3 m
            affects: chosen
            inflicts: {condition: soaked, level: 2}
- name: Local shower | Averse locale
  energy: 3
  tags: [spell, water]
  concentration: true
  range: 12 m
  area: circle 4.5 m
  affects: anyone
  terrain:
    turns: 0
    effect:
      abilities:
        - when: turn start
          quiet: true
          steps:
            - {on_self: true, inflicts: {condition: wetted, until: end of turn}}
            - {on_self: true, if: {self: {not: {has: soaked}}}, inflicts: soaked}
  steps:
    - on_self: true
      turns: 10
      effect: {name: Raining | Pluie, abilities: [{when: ends, quiet: true, clears: concentrating}]}
  gm: Ordinary flames in the rain go out. | Les flammes ordinaires s’éteignent sous la pluie.
- name: Red-hot iron | Fer rouge
  energy: 2
  tags: [spell, fire]
  range: 12 m
  modes:
    - name: Sear | Brûler
      if: {ask: "Does its target hold or wear ordinary metal? | Sa cible tient-elle ou porte-t-elle du métal ordinaire ?"}
      dc: intelligence + arcana
      resist: constitution + resistance
      steps:
        - {damage: 2d8, type: fire}
        - if: {is: failed}
          gm: If the piece was in its hand, it drops it. | Si la pièce était dans sa main, elle la lâche.
    - name: Work | Forger
      target: self
      turns: 10
      effect:
        abilities:
          - name: Work the metal | Travailler le métal
            target: self
            gm: It bends, breaks or welds the piece by hand. If it is thick, set a DC. | Il tord, brise ou soude la pièce à la main. Si elle est épaisse, fixez un DD.
      gm: It heats a piece of ordinary metal that it sees within 12 m, as big as a door at most. | Il chauffe une pièce de métal ordinaire qu’il voit à 12 m ou moins, de la taille d’une porte au plus.
- name: Leave with a bang | Sortie fracassante
  cost: bonus action
  energy: 2
  tags: [spell, fire]
  area: around 1.5 m
  affects: chosen
  dc: charisma + arcana
  resist: dexterity + reflexes
  on_resist: none
  steps:
    - {damage: 1d8, type: fire}
    - {leap: 7.5 m, if: {self: {not: {has: prone}}}}
- name: Ringing ears | Oreilles qui sifflent
  cost: bonus action
  energy: 2
  tags: [spell, wind]
  range: 12 m
  dc: spirit + arcana
  resist: constitution + resistance
  steps:
    - inflicts: [{condition: dazed, turns: 1}, {condition: deafened, turns: 1}]
    - {on_self: true, inflicts: downdraught}
- name: Sudden gust | Saute de vent
  cost: reaction
  energy: 2
  tags: [spell, wind]
  when: {event: attacked, who: [self, allies], within: 12 m, tags: aim}
  steps:
    - advantage: -2
    - {afterwards: true, if: {event: miss}, optional: true, on_self: true, inflicts: updraught}
- name: Threshing wind | Vent de battage
  energy: 6
  tags: [spell, wind]
  range: 12 m
  area: circle 3 m
  affects: anyone
  dc: spirit + arcana
  resist: strength + athletics
  damage: 5d8
  type: bludgeoning
  slide: 6 m
  gm: Loose objects are thrown out of the circle. | Les objets qui traînent sont jetés hors du cercle.
- name: Ride the bolt | Suivre l’éclair
  cost: reaction
  energy: 3
  tags: [spell, lightning]
  when: {event: taking damage, tags: attack, if: {other: {not: {farther_than: 1.5 m}}}}
  steps:
    - reduce: 1d6
    - {afterwards: true, teleport: 6 m}
    - {afterwards: true, who: other, if: travelled > 0, damage: 1d12, type: lightning}
- name: Storm in the legs | Orage dans les jambes
  cost: bonus action
  energy: 3
  tags: [spell, lightning]
  concentration: true
  target: self
  turns: 10
  effect:
    keeps: [surge]
    modifiers: [{to: speed, bonus: 3}, {to: roll, advantage: 1, when: reflexes}]
- name: Gob of pitch | Boulette de poix
  tags: [spell]
  range: 12 m
  roll: intelligence + aim
  dc: intelligence + arcana
  damage: 1d4
  type: acid
  inflicts: tar
- name: Sticky buffer | Tampon gluant
  cost: reaction
  energy: 2
  tags: [spell]
  when: {event: taking damage, who: [self, allies], within: 12 m, tags: attack}
  dc: intelligence + arcana
  steps:
    - reduce: 1d8
    - if: {other: {near: {who: subject, within: 1.5 m}}}
      steps: [{optional: true, who: other, inflicts: tar}]
