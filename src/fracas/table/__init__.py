"""A live fight: commands, questions, undo, what each seat may know, and its save."""
