system: plaies
name: The Seamstress's ossuary | L'ossuaire de la Ravaudeuse
notes: A boss behind two doors. More dead rise in the second round. | Un boss derrière deux portes. D'autres morts se lèvent au deuxième round.
vision: true
map: |
  ################
  #....#.......11#
  #....+...#...11#
  #....#.......11#
  #....#..~~...11#
  #....#..~~...11#
  #....+...#...11#
  #....#.......11#
  ################
combatants:
  - {base: Mahaut, at: E3}
  - {base: Tancrède, at: D4}
  - {base: Isaure, at: D3}
  - {base: Eudes, at: C4}
  - {base: The Seamstress | La Ravaudeuse, at: N5}
  - {base: Bell-ringer | Sonneur, at: N2}
  - {base: Plague bearer | Pestiféré, count: 2, at: [H7, K2]}
  - {base: Flayer | Écorcheur, at: L7}
  - {base: Ossuary crawler | Rampant d'ossuaire, count: 2, at: [H2, K4]}
