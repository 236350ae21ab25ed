"""The encounter builder. The browser edits a draft; the server reads it as it would a file."""
