import Lean.Elab.Tactic.Basic
import Lean.Elab.SyntheticMVars
import Lean.Data.Json
import Provenplay.Evaluation
/-!
`replay [leaves] "table"` is a proof term, written as a table so that equal parts are stored once. Reading it
takes no search. Lean's kernel checks the term like any other, so a fault here cannot prove anything false.

Each row of the table makes one term from earlier rows.

| Row | Term |
|---|---|
| `[0, k]` | leaf number `k` |
| `[1, f, x, ...]` | `f` applied to `x, ...` |
| `[2, i]` | the bound variable with de Bruijn index `i` |
| `[3, type, body]`, `[4, type, body]` | `fun` and `∀` |
| `[5, type, k]` | the free variable with the number `k` |
| `[6, body, x, ...]` | `fun x ... => body`, where each `x` is a free variable |
-/
open Lean Elab Term

private def leaf (text : Syntax) : TermElabM Expr :=
  if text.isIdent then
    return .const (← realizeGlobalConstNoOverload text) []
  else
    withoutErrToSorry do instantiateMVars (← withSynthesize (elabTerm text none))

private def rows (leaves : Array Expr) (table : Array (Array Nat)) : Expr := Id.run do
  let mut terms : Array Expr := #[]
  for row in table do
    let part (place : Nat) := terms[row[place]!]!
    let rest := (row.extract 2).map (terms.getD · default)
    let term := match row[0]! with
      | 0 => leaves[row[1]!]!
      | 1 => (part 1).beta rest
      | 2 => .bvar row[1]!
      | 3 => .lam `x (part 1) (part 2) .default
      | 4 => .forallE `x (part 1) (part 2) .default
      | 5 => .fvar ⟨.num `replayed row[2]!⟩
      | _ => rest.size.foldRev (init := (part 1).abstract rest) fun place _ body =>
        .lam `x (terms[table[row[place + 2]!]![1]!]!.abstractRange place rest) body .default
    terms := terms.push term
  return terms.back!

elab "replay" "[" leaves:term,* "]" table:str : tactic => do
  let leaves ← leaves.getElems.mapM (leaf ·.raw)
  let table ← ofExcept (Json.parse table.getString >>= fromJson?)
  (← Tactic.getMainGoal).assign (rows leaves table)
