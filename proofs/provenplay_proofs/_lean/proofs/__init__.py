"""Turn what Z3 found into proof terms. Lean's kernel checks them, so nothing here is trusted.

`steps` is the way in. `recording` runs the prover's kernel again, and `replay` proves each of its goals:
`instances` asks Z3 where the quantifiers were used, and `refutation` proves what is left, with `atoms`,
`congruence`, `theory`, `casts` and `lemmas`. Each fact that was used is then proved from what `facts` or
`records` says Lean knows. `wording` bridges that and the prover's text, with `rewriting` and `simplifying`.
`induction` and `contracts` put the goals together. All terms are `expressions`, which `reading` makes from
the printer's and `lowering` from the prover's, and `certificates` writes out.
"""
