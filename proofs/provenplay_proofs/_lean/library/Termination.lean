import Provenplay.Lemmas
/-! Why the recursions end. Lean checks each such proof, so nobody need read this to believe a theorem. -/
noncomputable section
namespace Provenplay

/-- An integer in a measure must fall, and stay at least 0. -/
instance Termination.falling : WellFoundedRelation Int where
  rel a b := 0 ≤ a ∧ a < b
  wf := Subrelation.wf (fun {a b} _ => show a.toNat < b.toNat by omega) (measure Int.toNat).wf

namespace Termination
variable {α β : Type}

/-! ## What a recursive call knows

Lean rewrites a body with these rules before it looks at the calls. Each puts a guard among the hypotheses. -/

open Classical in
/-- A function that is given the proof of its guard. -/
def guarded [Inhabited β] (guard : α → Prop) (f : (x : α) → guard x → β) (x : α) : β :=
  if h : guard x then f x h else default

def image [Inhabited β] (s : FSet α) (f : (x : α) → x ∈ s → β) := s.image (guarded _ f)
def unions (s : FSet α) (f : (x : α) → x ∈ s → FSet β) := s.unions (guarded _ f)
def filter (s : FSet α) (f : (x : α) → x ∈ s → Prop) := s.filter (guarded _ f)
def keyed [Inhabited β] (s : FSet α) (f : (x : α) → x ∈ s → β) := s.keyed (guarded _ f)
def table [Inhabited β] (n : Int) (f : (i : Int) → 0 ≤ i ∧ i < n → β) := tabulate n (guarded _ f)
def total [Inhabited β] [Add β] [OfNat β 0] (a b : Int) (f : (i : Int) → a ≤ i ∧ i < b → β) := sum a b (guarded _ f)
def both (a : Prop) (b : a → Prop) := ∃ h, b h
def either (a : Prop) (b : ¬a → Prop) := ∀ h, b h

@[wf_preprocess] theorem image_eq [Inhabited β] (s : FSet α) (f : α → β) : s.image f = image s fun x _ => f x :=
  FSet.ext fun _ => by simp only [image, mem_image]; exact exists_congr fun _ => and_congr_right (by simp [guarded, ·])
@[wf_preprocess] theorem unions_eq (s : FSet α) (f : α → FSet β) : s.unions f = unions s fun x _ => f x :=
  FSet.ext fun _ => by simp only [unions, mem_unions]; exact exists_congr fun _ => and_congr_right (by simp [guarded, ·])
@[wf_preprocess] theorem filter_eq (s : FSet α) (f : α → Prop) : s.filter f = filter s fun x _ => f x :=
  FSet.ext fun _ => by simp only [filter, mem_filter]; exact and_congr_right (by simp [guarded, ·])
@[wf_preprocess] theorem keyed_eq [Inhabited β] (s : FSet α) (f : α → β) : s.keyed f = keyed s fun x _ => f x := by
  simp only [keyed, FSet.keyed]; congr; funext x h; simp [guarded, h]
@[wf_preprocess] theorem table_eq [Inhabited β] (n : Int) (f : Int → β) : tabulate n f = table n fun i _ => f i :=
  List.map_congr_left fun i h => by have := List.mem_range.1 h; rw [guarded, dif_pos (by omega)]
@[wf_preprocess] theorem total_eq [Inhabited β] [Add β] [OfNat β 0] (a b : Int) (f : Int → β) :
    sum a b f = total a b fun i _ => f i := by
  suffices ∀ c, c ≤ b → sum a c f = sum a c (guarded (fun i => a ≤ i ∧ i < b) fun i _ => f i) from this b (by omega)
  intro c
  induction c using sum.induct a with
  | case1 c more rest => intro _; rw [sum, sum.eq_def a c, if_pos more, if_pos more, rest (by omega), guarded, dif_pos (by omega)]
  | case2 c none => intro _; rw [sum, sum.eq_def a c, if_neg none, if_neg none]
@[wf_preprocess] theorem both_eq (a b : Prop) : (a ∧ b) = both a fun _ => b := by simp [both]
@[wf_preprocess] theorem either_eq (a b : Prop) : (a ∨ b) = either a fun _ => b := by
  simp [either, Classical.or_iff_not_imp_left]

/-! ## What makes a measure fall -/

theorem positions_nonneg (g : Game) : 0 ≤ g.positions := g.positions_nonneg
theorem of_left (g x : Game) (h : x ∈ g.left) : x.positions < g.positions := (Game.of_left h).1
theorem of_right (g x : Game) (h : x ∈ g.right) : x.positions < g.positions := (Game.of_right h).1
theorem len_nonneg (xs : List α) : 0 ≤ xs.len := Int.natCast_nonneg _
theorem len_tabulate (n : Int) (f : Int → α) : (tabulate n f).len = if 0 ≤ n then n else 0 := by
  simp only [tabulate, List.len, List.length_map, List.length_range]; split <;> omega
theorem len_nil : ([] : List α).len = 0 := rfl
theorem len_cons (x : α) (xs : List α) : (x :: xs).len = xs.len + 1 := rfl
theorem item_tabulate [Inhabited α] (n i : Int) (f : Int → α) (low : 0 ≤ i) (high : i < n) : (tabulate n f).item i = f i :=
  (Fact.tabulated α n f).2 i ⟨low, high⟩
theorem abs_eq (a : Int) : abs a = if 0 ≤ a then a else -a := by simp only [abs, max]; split <;> split <;> omega
theorem max_eq (a b : Int) : max a b = if b ≤ a then a else b := rfl
theorem min_eq (a b : Int) : min a b = if a ≤ b then a else b := rfl

scoped grind_pattern positions_nonneg => g.positions
scoped grind_pattern of_left => x ∈ g.left
scoped grind_pattern of_right => x ∈ g.right
scoped grind_pattern len_nonneg => xs.len
scoped grind_pattern Rule.division => a.fdiv b
scoped grind_pattern Rule.division => a.fmod b
attribute [scoped grind =] len_tabulate len_nil len_cons item_tabulate abs_eq max_eq min_eq Rule.quotient_by Rule.remainder_by
  mem_empty mem_singleton mem_insert mem_union mem_image mem_unions mem_filter mem_range FSet.mem_toSet FSet.IsEmpty
end Termination

open Termination in
/-- Show that the measure falls at each call. It may unfold the functions that are named. -/
syntax "measure_falls" (" [" ident,* "]")? : tactic

open Termination in
macro_rules
  | `(tactic| measure_falls) => `(tactic| measure_falls [])
  | `(tactic| measure_falls [$names,*]) => `(tactic| all_goals (
    simp +zetaDelta -failIfUnchanged only [Prod.lex_def, falling, WellFoundedRelation.rel,
      ← image_eq, ← unions_eq, ← filter_eq, ← keyed_eq, ← table_eq, ← total_eq, ← both_eq, ← either_eq] at *
    all_goals open Provenplay.Termination in
      first
      | grind [$[$names:ident],*]
      | (simp +zetaDelta only [$[$names:ident],*] at *; all_goals grind)))
end Provenplay
