"""What an ability or a condition does, put into words from its data. Start at `explanations.py`."""
