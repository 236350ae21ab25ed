system: cardenveil
name: The bell foundry | La fonderie de cloches
notes: A boss in its lair, with a gallery to shoot from. It fears water. | Un boss dans son antre, et une galerie d’où tirer. Il craint l’eau.
vision: true
map: |
  ##################
  #55531#..........#
  #555..#....~~....#
  #..........~~..#.#
  #................#
  #..........~~..#.#
  #.....#....~~....#
  #.....+..........#
  ##################
combatants:
  - {base: Gontrande, at: G5}
  - {base: Isaure, at: D3}
  - {base: Théobald, at: D5}
  - {base: Mélisande, at: E6}
  - {base: Bell-founder | Maître fondeur, at: O5}
  - {base: Wax sentinel | Sentinelle de cire, at: K3}
