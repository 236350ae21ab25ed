"""What each seat is shown, with the secrets left out. Start at `view.py`."""
