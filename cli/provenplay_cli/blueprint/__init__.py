"""A static site of statements, proofs and computed statuses, which works offline."""
