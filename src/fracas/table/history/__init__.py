"""A fight's past: the tape of the action under way, the journal of changes, and the save."""
