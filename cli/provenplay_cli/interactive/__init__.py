"""What talks with a person: the REPL, and play against the program."""
