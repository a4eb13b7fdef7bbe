"""Reading text: pasted symbols, one grammar for all theories, and one evaluator."""
