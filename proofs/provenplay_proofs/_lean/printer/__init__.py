"""Write typed trees as Lean: `translation` makes `phrases`, and the others the text."""
