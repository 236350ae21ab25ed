"""What all pages share: tokens, guards, the language, and the fight that is on the table."""
