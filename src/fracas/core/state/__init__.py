"""What a fight is made of: sheets, conditions, effects and fighters. No rule lives here."""
