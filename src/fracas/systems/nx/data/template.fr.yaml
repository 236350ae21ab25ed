# Une rencontre pour NX. Essayez-la avec : fracas check, fracas play, fracas simulate.
système: nx
nom: Ma rencontre

règles_maison:
  marge_critique: réaction        # ou toujours : tout critique ajoute sa marge sur la défense
  dégâts_progressifs: non         # oui : tout coup ajoute cette marge
  réactions_par_round: illimitées # esquives et parades
  seuil_de_stabilisation: 10

# Une case fait 1 m, et A1 est en haut à gauche. . sol, # mur, ~ difficile, + porte, 1 à 9 hauteur.
# Pour un combat sans positions, retirez toutes les clés « case ».
carte: |
  ##############
  #......#.....#
  #..~~..+...11#
  #..........11#
  ##############

combattants:
  # Une héroïne, décrite en entier.
  - nom: Wren
    camp: héros
    case: C4
    niveau: 2
    pv: 22
    pm: 6
    dés_de_vie: 1d8
    caractéristiques: {FOR: 1, DEX: 3, CON: 1, INT: 2, SAG: 1}
    déf_phys: 15
    déf_mag: 13
    argent: 80
    armes: # la première est en main, la deuxième dans l'autre main
      - {nom: Rapière, carac: DEX, bonus: 1, dégâts: 1d8, type: perforant}
      - Dague
    capacités:
      - {nom: Frappe éclair, niveau: 3} # une capacité toute faite, à son troisième niveau
      # Le coût est A, M, MA ou F. La nature est physique, magique ou soutien.
      - {nom: Dard de givre, coût: A, pm: 2, nature: magique, carac: INT, portée: 12 m, dégâts: 2d4, type: froid}
    objets: {Potion de soin: 2, Poison ralentissant: 1}

  # Une héroïne toute faite, qui pare dès qu'elle le peut sans qu'on le lui demande.
  - {base: Hedda, case: B3, réagit: parade}

  # Des ennemis tout faits. Toute clé que vous donnez remplace la leur.
  - {base: Rançonneur, nombre: 2, case: [J3, J4], pv: 15}

  # Un ennemi, décrit en entier. Les étiquettes boss et mini-boss changent l'effet des poisons.
  - nom: Guetteur
    camp: ennemis
    case: L3
    orientation: E
    surpris: oui
    niveau: 1
    pv: 9
    caractéristiques: {DEX: 2}
    déf_phys: 13
    déf_mag: 11
    armes: [Fronde]
