system: cardenveil
name: A contract in the alley | Un contrat dans la ruelle
notes: With no positions, everyone is in reach and the GM names an area’s targets. | Sans positions, tout le monde est à portée et le MJ désigne les cibles d’une zone.
combatants:
  - {base: Gontrande}
  - {base: Isaure}
  - {base: Théobald}
  - {base: Mélisande}
  - {base: Hired duellist | Bretteuse à gages}
  - {base: Chain hauler | Haleur de chaînes}
  - {base: Knell-ringer | Sonneur de glas}
  - {base: Gate halberdier | Hallebardier de porte}
  - {base: Gutter hound | Chien des ruisseaux, count: 2}
