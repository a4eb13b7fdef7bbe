"""Write typed trees as Lean: `translation` makes `phrases`, and `layout` and `declarations` the text."""
