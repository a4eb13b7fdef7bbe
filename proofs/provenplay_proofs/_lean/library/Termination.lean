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

theorem set_len (s : FSet α) : 0 ≤ s.len := (Fact.counted α s).1
theorem filter_le (s : FSet α) (p : α → Prop) : (s.filter p).len ≤ s.len :=
  (Fact.subset α _ s fun _ h => (mem_filter.1 h).1).1
theorem filter_lt (s : FSet α) (p : α → Prop) (x : α) (h : x ∈ s) : p x ∨ (s.filter p).len < s.len :=
  (Fact.subset α _ s fun _ h => (mem_filter.1 h).1).2.symm.imp_left fun all => (mem_filter.1 (all x h)).2
theorem filters_lt (s : FSet α) (p q : α → Prop) (x : α) (h : x ∈ s) :
    (∃ y, p y ∧ ¬q y) ∨ (s.filter p).len < (s.filter q).len ∨ (q x → p x) := by
  haveI : Inhabited α := ⟨x⟩
  rcases (Fact.one_more α (s.filter q) (s.filter p)).1 with inside | ⟨yes, no⟩
  · exact .inr ((Fact.subset α _ _ inside).2.imp_right fun all k => (mem_filter.1 (all x (mem_filter.2 ⟨h, k⟩))).2)
  · exact .inl ⟨_, (mem_filter.1 yes).2, fun k => no (mem_filter.2 ⟨(mem_filter.1 yes).1, k⟩)⟩
theorem one_more (s : FSet α) (y : α) : (s ∪ {y}).len ≤ s.len + 1 := by
  haveI : Inhabited α := ⟨y⟩
  have ⟨extra, more⟩ := Fact.one_more α s (s ∪ {y})
  simp only [mem_union, mem_singleton] at extra more; grind
theorem least_mem [LE α] [Std.IsLinearOrder α] (s : FSet α) (d : α) : s.min d ∈ s ∨ s.IsEmpty := (Fact.minimum s d).2.imp id (·.2)
theorem greatest_mem [LE α] [Std.IsLinearOrder α] (s : FSet α) (d : α) : s.max d ∈ s ∨ s.IsEmpty := (Fact.maximum s d).2.imp id (·.2)
theorem item_mem [Inhabited α] (xs : List α) (i : Int) (low : -xs.len ≤ i) (high : i < xs.len) : xs.item i ∈ xs := by
  by_cases h : 0 ≤ i
  · exact Fact.listed α xs _ i ⟨h, high, rfl⟩
  · exact Fact.listed α xs _ (xs.len + i) ⟨by omega, by omega, (Fact.signed_item α xs i).symm⟩
theorem len_pos (xs : List α) (x : α) (h : x ∈ xs) : 0 < xs.len := Int.ofNat_lt.2 (List.length_pos_of_mem h)
theorem listed_len (xs : List α) (empty : xs.toSet.IsEmpty) : xs.len = 0 := by
  rw [List.eq_nil_iff_forall_not_mem.2 fun x h => empty x (FSet.mem_toSet.2 h)]; rfl

section Heights
variable [SizeOf α] [SizeOf β]
theorem of_some [Inhabited α] (x : Option α) (h : x ≠ none) : sizeOf x.value < sizeOf x := by
  cases x <;> simp_all [Option.value]
theorem of_inl [Inhabited α] (x : α ⊕ β) (h : x.IsLeft) : sizeOf x.left < sizeOf x := by
  cases x <;> simp_all [Sum.left, Sum.IsLeft]
theorem of_inr [Inhabited β] (x : α ⊕ β) (h : ¬x.IsLeft) : sizeOf x.right < sizeOf x := by
  cases x <;> simp_all [Sum.right, Sum.IsLeft]
theorem of_pair (x : α × β) : sizeOf x.1 < sizeOf x ∧ sizeOf x.2 < sizeOf x := by cases x; simp; omega
theorem of_list (xs : List α) (x : α) (h : x ∈ xs) : sizeOf x < sizeOf xs := List.sizeOf_lt_of_mem h
theorem of_item [Inhabited α] (xs : List α) (i : Int) (low : -xs.len ≤ i) (high : i < xs.len) : sizeOf (xs.item i) < sizeOf xs :=
  of_list _ _ (item_mem xs i low high)
end Heights

scoped grind_pattern of_some => sizeOf x.value
scoped grind_pattern of_inl => sizeOf x.left
scoped grind_pattern of_inr => sizeOf x.right
scoped grind_pattern of_pair => sizeOf x
scoped grind_pattern of_list => x ∈ xs, sizeOf xs
scoped grind_pattern of_item => sizeOf (xs.item i)
scoped grind_pattern len_pos => x ∈ xs
scoped grind_pattern listed_len => xs.toSet.IsEmpty
scoped grind_pattern set_len => s.len
scoped grind_pattern filter_le => (s.filter p).len
scoped grind_pattern filter_lt => (s.filter p).len, x ∈ s
scoped grind_pattern filters_lt => (s.filter p).len, (s.filter q).len, x ∈ s
scoped grind_pattern one_more => (s ∪ {y}).len
scoped grind_pattern least_mem => s.min d
scoped grind_pattern greatest_mem => s.max d
scoped grind_pattern positions_nonneg => g.positions
scoped grind_pattern of_left => x ∈ g.left
scoped grind_pattern of_right => x ∈ g.right
scoped grind_pattern len_nonneg => xs.len
scoped grind_pattern Rule.division => a.fdiv b
scoped grind_pattern Rule.division => a.fmod b
attribute [scoped grind =] len_tabulate len_nil len_cons item_tabulate abs_eq max_eq min_eq Rule.quotient_by Rule.remainder_by
  mem_empty mem_singleton mem_insert mem_union mem_image mem_unions mem_filter mem_range FSet.mem_toSet FSet.IsEmpty
end Termination

macro "field_is_lower " x:ident : tactic => `(tactic| (cases $x:ident; simp; try omega))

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
      | grind -funext (splits := 40) (ematch := 12) (gen := 16) [$[$names:ident],*]
      | (simp +zetaDelta -failIfUnchanged only [$[$names:ident],*] at *; all_goals grind -funext (splits := 40))))
end Provenplay
