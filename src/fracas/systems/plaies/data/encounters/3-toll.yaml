system: plaies
name: The flayers' toll | Le péage des écorcheurs
notes: No map. Everyone is in reach, and the GM says whom an area catches. | Sans carte. Tout le monde est à portée, et le MJ dit qui se trouve dans une aire.
combatants:
  - {base: Mahaut}
  - {base: Tancrède}
  - {base: Isaure}
  - {base: Eudes}
  - {base: Sellsword | Soudard, count: 2}
  - {base: Flayer | Écorcheur, count: 2}
  - {base: Deserter | Déserteur, count: 3}
  - {base: Stray mastiff | Mâtin errant, count: 2}
