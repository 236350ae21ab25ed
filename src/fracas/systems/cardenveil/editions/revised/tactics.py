"""What skilled tactics make of this edition: engaging, and Amplitude's full reach."""

from fracas.kit import FAR, Candidate, Fight, Fighter, Sheet, TurnState
from fracas.systems.cardenveil.editions.revised.attack_command import ATTACK_ACTION, ENGAGED
from fracas.systems.cardenveil.tactics.turn import CardenveilTactics
from fracas.systems.cardenveil.weapons.properties import AMPLITUDE


class RevisedTactics(CardenveilTactics):
    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        """An engaged attack is priced like any other, by running it: being exposed counts."""
        engaged = [
            Candidate(fight, ATTACK_ACTION, weapon, words={ENGAGED: ENGAGED})
            for weapon in sheet.weapons or (sheet.unarmed,)
            if not weapon.ranged
        ]
        return super().candidates(fight, sheet) + engaged

    def range_band(
        self, turn: TurnState, candidate: Candidate, target: Fighter, distance: int
    ) -> int:
        weapon = candidate.weapon
        if weapon is not None and AMPLITUDE in weapon.properties and distance >= candidate.reach:
            return FAR
        return super().range_band(turn, candidate, target, distance)
