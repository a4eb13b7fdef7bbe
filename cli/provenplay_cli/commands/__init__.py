"""One module for each command. Its `command` is a Typer function that returns the exit status."""
