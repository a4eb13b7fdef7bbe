import Provenplay.Prelude
/-! Lemmas for the generated proofs. Lean checks them, so nobody need read them to believe a theorem. -/
noncomputable section
namespace Provenplay

section Members
variable {α β : Type} {s t : FSet α} {x y : α}

@[simp] theorem mem_empty : x ∈ (∅ : FSet α) ↔ False := by show x ∈ List.toSet _ ↔ _; simp
@[simp] theorem mem_singleton : x ∈ ({y} : FSet α) ↔ x = y := by show x ∈ List.toSet _ ↔ _; simp
@[simp] theorem mem_insert : x ∈ insert y s ↔ x = y ∨ x ∈ s := by show x ∈ List.toSet _ ↔ _; simp
@[simp] theorem mem_union : x ∈ s ∪ t ↔ x ∈ s ∨ x ∈ t := by show x ∈ List.toSet _ ↔ _; simp
@[simp] theorem mem_image {f : α → β} {z} : z ∈ s.image f ↔ ∃ x ∈ s, f x = z := by simp [FSet.image]
@[simp] theorem mem_unions {f : α → FSet β} {z} : z ∈ s.unions f ↔ ∃ x ∈ s, z ∈ f x := by simp [FSet.unions]
@[simp] theorem mem_if {c : Prop} : x ∈ (if c then s else t) ↔ c ∧ x ∈ s ∨ ¬c ∧ x ∈ t := by split <;> simp [*]
@[simp] theorem mem_filter {p} : x ∈ s.filter p ↔ x ∈ s ∧ p x := by simp [FSet.filter]

@[simp] theorem mem_tabulate {n : Int} {f : Int → α} : x ∈ tabulate n f ↔ ∃ i, (0 ≤ i ∧ i < n) ∧ f i = x := by
  simp only [tabulate, List.mem_map, List.mem_range]
  exact ⟨fun ⟨i, _, e⟩ => ⟨i, by omega, e⟩, fun ⟨i, _, e⟩ => ⟨i.toNat, by omega, by rw [← e]; congr; omega⟩⟩

@[simp] theorem mem_range {a b i : Int} : i ∈ range a b ↔ a ≤ i ∧ i < b := by
  simp only [range, FSet.mem_toSet, mem_tabulate]
  exact ⟨by omega, fun _ => ⟨i - a, by omega⟩⟩

theorem item_natural [Inhabited α] {xs : List α} {i : Nat} (h : i < xs.length) : xs.item i = xs[i] := by
  rw [List.item, Int.emod_eq_of_lt (by omega) (by simpa [List.len] using h)]; simp [h]

theorem mem_list [Inhabited α] {xs : List α} : x ∈ xs ↔ ∃ i, (0 ≤ i ∧ i < xs.len) ∧ xs.item i = x := by
  rw [List.mem_iff_getElem]
  refine ⟨fun ⟨i, h, e⟩ => ⟨i, by simp [List.len, h], by rw [item_natural h, e]⟩, fun ⟨i, ⟨low, high⟩, e⟩ => ?_⟩
  obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le low
  have h : i < xs.length := by simpa [List.len] using high
  exact ⟨i, h, by rw [← item_natural h, e]⟩
end Members

/-! ## Resolution

`¬(a ∧ b ∧ True)` says that `a` and `b` cannot both hold. Each rule is about what follows from an assumption
`h`, so that a proof needs no binders, and its parts can be shared. -/
namespace Rule
theorem known (h a : Prop) (proof : a) : h → a := fun _ => proof
theorem settled (h a : Prop) (proof : True → a) : h → a := fun _ => proof trivial
theorem assumed (h : Prop) : h → h := id
theorem first (h a r : Prop) (both : h → a ∧ r) : h → a := fun x => (both x).1
theorem rest (h a r : Prop) (both : h → a ∧ r) : h → r := fun x => (both x).2
theorem both (h a r : Prop) (first : h → a) (rest : h → r) : h → a ∧ r := fun x => ⟨first x, rest x⟩
theorem drop (h a r : Prop) (no : h → ¬(a ∧ r)) (first : h → a) : h → ¬r := fun x y => no x ⟨first x, y⟩
theorem deny (h a r : Prop) (no : h → ¬(a ∧ r)) (rest : h → r) : h → ¬a := fun x y => no x ⟨y, rest x⟩
theorem affirm (h a r : Prop) (no : h → ¬(¬a ∧ r)) (rest : h → r) : h → a :=
  fun x => Classical.byContradiction fun y => no x ⟨y, rest x⟩
theorem clash (h a : Prop) (no : ¬a) (yes : h → a) : ¬h := fun x => no (yes x)
theorem given (a : Prop) (proof : a) : ¬(¬a ∧ True) := fun x => x.1 proof
theorem by_cases (c a : Prop) (yes : c → a) (no : ¬c → a) : a := Classical.byCases yes no
theorem even_if_not (a : Prop) (proof : ¬a → a) : a := Classical.byContradiction fun no => no (proof no)
theorem by_contradiction (a : Prop) (absurd : ¬a → ¬True) : a := Classical.byContradiction (absurd · trivial)

variable (a b c : Prop)
theorem false_0 : ¬(False ∧ True) := by grind
theorem true_0 : ¬(¬True ∧ True) := by grind
theorem not_0 : ¬(¬a ∧ a ∧ True) := by grind
theorem not_1 : ¬(¬¬a ∧ ¬a ∧ True) := by grind
theorem and_0 : ¬((a ∧ b) ∧ ¬a ∧ True) := by grind
theorem and_1 : ¬((a ∧ b) ∧ ¬b ∧ True) := by grind
theorem and_2 : ¬(¬(a ∧ b) ∧ a ∧ b ∧ True) := by grind
theorem or_0 : ¬(¬(a ∨ b) ∧ a ∧ True) := by grind
theorem or_1 : ¬(¬(a ∨ b) ∧ b ∧ True) := by grind
theorem or_2 : ¬((a ∨ b) ∧ ¬a ∧ ¬b ∧ True) := by grind
theorem implies_0 : ¬(¬(a → b) ∧ ¬a ∧ True) := by grind
theorem implies_1 : ¬(¬(a → b) ∧ b ∧ True) := by grind
theorem implies_2 : ¬((a → b) ∧ a ∧ ¬b ∧ True) := by grind
theorem iff_0 : ¬((a ↔ b) ∧ a ∧ ¬b ∧ True) := by grind
theorem iff_1 : ¬((a ↔ b) ∧ ¬a ∧ b ∧ True) := by grind
theorem iff_2 : ¬(¬(a ↔ b) ∧ a ∧ b ∧ True) := by grind
theorem iff_3 : ¬(¬(a ↔ b) ∧ ¬a ∧ ¬b ∧ True) := by grind
theorem equal_0 : ¬(a = b ∧ a ∧ ¬b ∧ True) := by grind
theorem equal_1 : ¬(a = b ∧ ¬a ∧ b ∧ True) := by grind
theorem equal_2 : ¬(¬a = b ∧ a ∧ b ∧ True) := by grind
theorem equal_3 : ¬(¬a = b ∧ ¬a ∧ ¬b ∧ True) := by grind
theorem if_0 : ¬((if a then b else c) ∧ a ∧ ¬b ∧ True) := by grind
theorem if_1 : ¬((if a then b else c) ∧ ¬a ∧ ¬c ∧ True) := by grind
theorem if_2 : ¬(¬(if a then b else c) ∧ a ∧ b ∧ True) := by grind
theorem if_3 : ¬(¬(if a then b else c) ∧ ¬a ∧ c ∧ True) := by grind
theorem yes (α : Type) (c : Prop) (x y : α) : ¬(c ∧ ¬(if c then x else y) = x ∧ True) := by grind
theorem no (α : Type) (c : Prop) (x y : α) : ¬(¬c ∧ ¬(if c then x else y) = y ∧ True) := by grind

/-! ## Equality and quantifiers -/

theorem refl (α : Type) (x : α) : x = x := rfl
theorem trans (α : Type) (x y z : α) (first : x = y) (second : y = z) : x = z := first.trans second
theorem back (α : Type) (x y z : α) (first : x = y) (second : z = y) : x = z := first.trans second.symm
theorem congruent (α β : Type) (f g : α → β) (x y : α) (first : f = g) (second : x = y) : f x = g y := congr first second
theorem some_that (α : Type) (p q : α → Prop) : (∃ x, p x ∧ q x) = ¬∀ x, p x → ¬q x := by simp
theorem all_and (α : Type) (p q : α → Prop) : (∀ x, p x ∧ q x) = ((∀ x, p x) ∧ ∀ x, q x) := propext forall_and
theorem all_congr (α : Type) (p q : α → Prop) (same : ∀ x, p x = q x) : (∀ x, p x) = ∀ x, q x := forall_congr same
theorem some_as_all (α : Type) (p : α → Prop) : (∃ x, p x) = ¬∀ x, ¬p x := by simp
theorem all_at (α : Type) (p : α → Prop) (y : α) (enough : ∀ x, p y → p x) : (∀ x, p x) = p y :=
  propext ⟨(· y), fun h x => enough x h⟩
theorem witness (α : Type) (_ : Inhabited α) (p : α → Prop) : p (counterexample p) → ∀ x, p x :=
  fun h x => Classical.byContradiction fun no => Classical.epsilon_spec (p := fun x => ¬p x) ⟨x, no⟩ h

/-! ## Going through a collection -/

variable (α : Type) (p : α → Prop)
theorem all_empty : (∀ x ∈ (∅ : FSet α), p x) = True := by simp
theorem all_singleton (y : α) : (∀ x ∈ ({y} : FSet α), p x) = p y := by simp
theorem all_insert (y : α) (s : FSet α) : (∀ x ∈ insert y s, p x) = (p y ∧ ∀ x ∈ s, p x) := by simp
theorem all_union (s t : FSet α) : (∀ x ∈ s ∪ t, p x) = ((∀ x ∈ s, p x) ∧ ∀ x ∈ t, p x) := by
  simp [or_imp, forall_and]
theorem all_if (c : Prop) (s t : FSet α) :
    (∀ x ∈ (if c then s else t), p x) = ((c → ∀ x ∈ s, p x) ∧ (¬c → ∀ x ∈ t, p x)) := by split <;> simp [*]
theorem all_filter (s : FSet α) (q : α → Prop) : (∀ x ∈ s.filter q, p x) = ∀ x ∈ s, q x → p x := by simp
theorem all_image (β : Type) (s : FSet β) (f : β → α) : (∀ x ∈ s.image f, p x) = ∀ y ∈ s, p (f y) := by simp
theorem all_unions (β : Type) (s : FSet β) (f : β → FSet α) :
    (∀ x ∈ s.unions f, p x) = ∀ y ∈ s, ∀ x ∈ f y, p x := by simp only [mem_unions]; grind
theorem all_range (p : Int → Prop) (a b : Int) : (∀ i ∈ range a b, p i) = ∀ i, a ≤ i ∧ i < b → p i := by simp
theorem all_toSet (xs : List α) : (∀ x ∈ xs.toSet, p x) = ∀ x ∈ xs, p x := rfl
theorem all_nil : (∀ x ∈ ([] : List α), p x) = True := by simp
theorem all_cons (y : α) (xs : List α) : (∀ x ∈ y :: xs, p x) = (p y ∧ ∀ x ∈ xs, p x) := by simp
theorem all_list_if (c : Prop) (s t : List α) :
    (∀ x ∈ (if c then s else t), p x) = ((c → ∀ x ∈ s, p x) ∧ (¬c → ∀ x ∈ t, p x)) := by split <;> simp [*]
theorem all_tabulate (n : Int) (f : Int → α) : (∀ x ∈ tabulate n f, p x) = ∀ i, 0 ≤ i ∧ i < n → p (f i) := by
  simp only [mem_tabulate]; grind
theorem all_items (_ : Inhabited α) (xs : List α) :
    (∀ x ∈ xs, p x) = ∀ i, 0 ≤ i ∧ i < xs.len → p (xs.item i) := by simp only [mem_list]; grind
theorem member_as_all (γ : Type) (has : γ → α → Prop) (s : γ) (y : α) : has s y = ¬∀ x, has s x → ¬y = x :=
  propext ⟨fun h no => no y h rfl, fun h => Classical.byContradiction fun no => h fun _ k e => no (e ▸ k)⟩

/-! ## Integers among the rationals -/

theorem cast_add (a b : Int) : ((a + b : Int) : Rat) = a + b := Rat.intCast_add a b
theorem cast_sub (a b : Int) : ((a - b : Int) : Rat) = a - b := Rat.intCast_sub a b
theorem cast_mul (a b : Int) : ((a * b : Int) : Rat) = a * b := Rat.intCast_mul a b
theorem cast_neg (a : Int) : ((-a : Int) : Rat) = -a := Rat.intCast_neg a
theorem cast_order (a b : Int) : a ≤ b ∧ (a : Rat) ≤ b ∨ b < a ∧ (b : Rat) + 1 ≤ a := by
  by_cases h : a ≤ b
  · exact .inl ⟨h, Rat.intCast_le_intCast.2 h⟩
  · exact .inr ⟨by omega, by simpa using Rat.intCast_le_intCast.2 (show b + 1 ≤ a by omega)⟩
theorem floor_bounds (x : Rat) : (x.floor : Rat) ≤ x ∧ x < (x.floor + 1 : Int) := ⟨x.floor_le, x.lt_floor_add_one⟩
theorem floor_cast (a : Int) : (a : Rat).floor = a := Rat.floor_intCast a

theorem division (a b : Int) :
    a = b * a.fdiv b + a.fmod b ∧ (0 < b → 0 ≤ a.fmod b ∧ a.fmod b < b) ∧ (b < 0 → b < a.fmod b ∧ a.fmod b ≤ 0) := by
  refine ⟨(Int.mul_fdiv_add_fmod a b).symm, fun h => ⟨Int.fmod_nonneg_of_pos a h, Int.fmod_lt_of_pos a h⟩, fun h => ?_⟩
  have := Int.fmod_nonneg_of_pos (-a) (show 0 < -b by omega)
  have := Int.fmod_lt_of_pos (-a) (show 0 < -b by omega)
  simp only [Int.neg_fmod_neg] at *; omega
theorem quotient_by (a b : Int) : 0 < b → a.fdiv b = a / b := fun h => Int.fdiv_eq_ediv_of_nonneg a (by omega)
theorem remainder_by (a b : Int) : 0 < b → a.fmod b = a % b := fun h => Int.fmod_eq_emod_of_nonneg a (by omega)

/-! ## Induction -/

/-- The lexicographic order of measures, in which the part that falls stays at least 0. -/
def Falls {α : Type} : List (α → Int) → α → α → Prop
  | [], _, _ => False
  | m :: rest, x, y => 0 ≤ m x ∧ m x < m y ∨ m x = m y ∧ Falls rest x y

theorem descent (measures : List (α → Int)) (step : ∀ y, (∀ x, Falls measures x y → p x) → p y) (y : α) : p y := by
  induction measures generalizing p y with
  | nil => exact step y fun _ no => no.elim
  | cons m rest inner =>
    induction level : (m y + 1).toNat using Nat.strongRecOn generalizing y with | ind n lower =>
    refine inner (fun z => m z = m y → p z) (fun z below same => step z fun x falls => ?_) y rfl
    rcases falls with falls | ⟨equal, falls⟩
    · exact lower _ (by omega) x rfl
    · exact below x falls (equal.trans same)
end Rule

/-! ## The facts that the solver is given about data -/
namespace Fact
variable (α : Type) [Inhabited α]

theorem positions (g : Game) : 0 ≤ g.positions := g.positions_nonneg
theorem left (g x : Game) : x ∈ g.left → x.positions < g.positions ∧ g.left_atom = 0 := Game.of_left
theorem right (g x : Game) : x ∈ g.right → x.positions < g.positions ∧ g.right_atom = 0 := Game.of_right

theorem constructed (l r : FSet Game) (a b : Rat) :
    let g := Game.mk l r a b
    (∀ x ∈ l, x ∈ g.left) ∧ (∀ x ∈ g.left, x ∈ l) ∧ g.left_atom = (if ∀ x ∈ l, False then a else 0) ∧
    (∀ x ∈ r, x ∈ g.right) ∧ (∀ x ∈ g.right, x ∈ r) ∧ g.right_atom = (if ∀ x ∈ r, False then b else 0) :=
  ⟨by simp, by simp, Game.left_atom_mk, by simp, by simp, Game.right_atom_mk⟩

def difference (s t : FSet α) : α := counterexample fun x => (x ∈ s) = (x ∈ t)
def extra (s t : FSet α) : α := counterexample fun x => x ∈ s → x ∈ t
def list_difference (xs ys : List α) : Int := counterexample fun i => 0 ≤ i ∧ i < xs.len → xs.item i = ys.item i
def place (xs : List α) (x : α) : Int := counterexample fun i => ¬((0 ≤ i ∧ i < xs.len) ∧ xs.item i = x)

theorem same_sets (s t : FSet α) (same : (difference α s t ∈ s) = (difference α s t ∈ t)) : s = t :=
  FSet.ext fun x => .of_eq (Rule.witness α _ (fun x => (x ∈ s) = (x ∈ t)) same x)

theorem same_games (g h : Game) :
    (difference _ g.left h.left ∈ g.left) = (difference _ g.left h.left ∈ h.left) ∧
    (difference _ g.right h.right ∈ g.right) = (difference _ g.right h.right ∈ h.right) ∧
    g.left_atom = h.left_atom ∧ g.right_atom = h.right_atom → g = h :=
  fun ⟨l, r, a, b⟩ => Game.ext (same_sets _ _ _ l) (same_sets _ _ _ r) a b

theorem same_lists (xs ys : List α) :
    let i := list_difference α xs ys
    xs.len = ys.len ∧ (0 ≤ i ∧ i < xs.len → xs.item i = ys.item i) → xs = ys := by
  refine fun ⟨lengths, same⟩ => List.ext_getElem (Int.ofNat_inj.1 lengths) fun i a b => ?_
  rw [← item_natural a, ← item_natural b]
  exact Rule.witness Int _ (fun i => 0 ≤ i ∧ i < xs.len → xs.item i = ys.item i) same i (by simp [List.len, a])

theorem placed (xs : List α) (x : α) (h : x ∈ xs) :
    0 ≤ place α xs x ∧ place α xs x < xs.len ∧ xs.item (place α xs x) = x :=
  and_assoc.1 <| Classical.byContradiction fun no =>
    have ⟨i, there⟩ := mem_list.1 h
    Rule.witness Int _ (fun i => ¬((0 ≤ i ∧ i < xs.len) ∧ xs.item i = x)) no i there

theorem listed (xs : List α) (x : α) (i : Int) (h : 0 ≤ i ∧ i < xs.len ∧ xs.item i = x) : x ∈ xs :=
  mem_list.2 ⟨i, ⟨h.1, h.2.1⟩, h.2.2⟩

theorem signed_item (xs : List α) (i : Int) : xs.item i = xs.item (xs.len + i) := by simp [List.item]

theorem code_point (c : Character) : chr (ord c) = c ∧ 0 ≤ ord c ∧ ord c < 1114112 :=
  ⟨Fin.ext (Nat.mod_eq_of_lt c.2), Int.natCast_nonneg _, Int.ofNat_lt.2 c.2⟩

theorem keyed (α β : Type) (_ : Inhabited β) (s : FSet α) (f : α → β) :
    let entries := s.keyed f
    (∀ x ∈ s, x ∈ entries.keys) ∧ (∀ x ∈ entries.keys, x ∈ s) ∧ ∀ x ∈ entries.keys, entries.lookup x = f x :=
  ⟨fun _ => id, fun _ => id, fun _ there => dif_pos there⟩

theorem length (α : Type) (xs : List α) : 0 ≤ xs.len := Int.natCast_nonneg _

theorem tabulated (n : Int) (f : Int → α) :
    (tabulate n f).len = max n 0 ∧ ∀ i, 0 ≤ i ∧ i < n → (tabulate n f).item i = f i := by
  refine ⟨by simp only [tabulate, List.len, max, List.length_map, List.length_range]; split <;> omega, fun i ⟨low, _⟩ => ?_⟩
  obtain ⟨i, rfl⟩ := Int.eq_ofNat_of_zero_le low
  rw [item_natural (by simp [tabulate]; omega)]; simp [tabulate]

private theorem fits {α : Type} {xs ys : List α} (distinct : xs.Nodup) (inside : ∀ x ∈ xs, x ∈ ys) : xs.length ≤ ys.length := by
  induction xs generalizing ys with
  | nil => simp
  | cons x xs rest =>
    obtain ⟨before, after, rfl⟩ := List.append_of_mem (inside x (by simp))
    have := @rest (before ++ after) (by grind) (by grind)
    grind

private theorem distinct {α : Type} (s : FSet α) : s.members.Nodup := (Classical.choose_spec s.finite).1

theorem counted (α : Type) (s : FSet α) : 0 ≤ s.len ∧ (s.len = 0) = ∀ x, ¬x ∈ s := by
  simp [FSet.len, List.len, List.eq_nil_iff_forall_not_mem]

theorem subset (α : Type) (s t : FSet α) (inside : ∀ x ∈ s, x ∈ t) : s.len ≤ t.len ∧ (s.len < t.len ∨ ∀ x ∈ t, x ∈ s) := by
  refine ⟨Int.ofNat_le.2 (fits (distinct s) (by simpa)), Classical.or_iff_not_imp_left.2 fun _ x _ => ?_⟩
  refine Classical.byContradiction fun _ => ?_
  have := @fits _ (x :: s.members) t.members (by simp [distinct, *]) (by simpa [*])
  simp only [FSet.len, List.len, List.length_cons] at *; omega

theorem one_more (s t : FSet α) :
    ((∀ x ∈ t, x ∈ s) ∨ extra α t s ∈ t ∧ ¬extra α t s ∈ s) ∧
    ((∀ x ∈ t, x ∈ s ∨ x = extra α t s) → t.len ≤ s.len + 1) := by
  refine ⟨by have := Rule.witness α ‹_› fun x => x ∈ t → x ∈ s; grind [extra], fun _ => ?_⟩
  have := @fits _ t.members (extra α t s :: s.members) (distinct t) (by simpa [or_comm])
  simp only [FSet.len, List.len, List.length_cons] at *; omega

private theorem best {α : Type} (r : α → α → Prop) (total : ∀ a b, r a b ∨ r b a)
    (trans : ∀ {a b c}, r a b → r b c → r a c) (x : α) (xs : List α) :
    let found := xs.foldr (fun a b => if r b a then a else b) x
    (∀ y ∈ x :: xs, r y found) ∧ found ∈ x :: xs := by
  have refl a : r a a := (total a a).elim id id
  induction xs with
  | nil => simp [refl]
  | cons a xs rest =>
    simp only [List.foldr_cons, List.mem_cons, forall_eq_or_imp] at rest ⊢
    have ⟨⟨first, others⟩, among⟩ := rest
    split
    next h => exact ⟨⟨trans first h, refl a, fun y k => trans (others y k) h⟩, .inr (.inl rfl)⟩
    next h => exact ⟨⟨first, (total _ _).resolve_left h, others⟩, among.imp id .inr⟩

theorem maximum {α : Type} [LE α] [Std.IsLinearOrder α] (s : FSet α) (d : α) :
    (∀ x ∈ s, x ≤ s.max d) ∧ (s.max d ∈ s ∨ s.max d = d ∧ ∀ x ∈ s, False) := by
  simp only [← FSet.mem_members, FSet.max]
  cases s.members with
  | nil => simp
  | cons x xs => exact (best (· ≤ ·) (fun _ _ => Std.le_total) Std.le_trans x xs).imp id .inl

theorem minimum {α : Type} [LE α] [Std.IsLinearOrder α] (s : FSet α) (d : α) :
    (∀ x ∈ s, s.min d ≤ x) ∧ (s.min d ∈ s ∨ s.min d = d ∧ ∀ x ∈ s, False) := by
  simp only [← FSet.mem_members, FSet.min]
  cases s.members with
  | nil => simp
  | cons x xs =>
    exact (best (fun a b : α => b ≤ a) (fun _ _ => Std.le_total) (fun a b => Std.le_trans b a) x xs).imp id .inl
end Fact
end Provenplay
