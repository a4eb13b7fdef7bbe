import Provenplay.Lemmas
/-!
The steps of a proof by evaluation. Each says that a term equals its value, and a claim's value is `True` or
`False`. The value of a set is `xs.toSet`, for a list of values.
-/
noncomputable section
namespace Provenplay.Evaluation

theorem holds (a : Prop) (h : a = True) : a := of_eq_true h
theorem fails (a : Prop) (h : a = False) : ¬a := of_eq_false h
theorem unfolded (α : Type) (x v : α) (h : x = v) : x = v := h
theorem argument (α β : Type) (f : α → β) (x y : α) (v : β) (h : x = y) (k : f y = v) : f x = v := h ▸ k

/-! ## Claims -/
section
variable (a b : Prop)
theorem not_True (h : a = True) : (¬a) = False := by simp [h]
theorem not_False (h : a = False) : (¬a) = True := by simp [h]
theorem and_first (h : a = False) : (a ∧ b) = False := by simp [h]
theorem and_second (h : b = False) : (a ∧ b) = False := by simp [h]
theorem and_both (h : a = True) (k : b = True) : (a ∧ b) = True := by simp [h, k]
theorem or_first (h : a = True) : (a ∨ b) = True := by simp [h]
theorem or_second (h : b = True) : (a ∨ b) = True := by simp [h]
theorem or_both (h : a = False) (k : b = False) : (a ∨ b) = False := by simp [h, k]
theorem implies_first (h : a = False) : (a → b) = True := by simp [h]
theorem implies_second (h : b = True) : (a → b) = True := by simp [h]
theorem implies_both (h : a = True) (k : b = False) : (a → b) = False := by simp [h, k]
theorem iff : (a ↔ b) = (a = b) := by simp
theorem if_True (α : Type) (x y v : α) (h : a = True) (k : x = v) : (if a then x else y) = v := by simp [h, k]
theorem if_False (α : Type) (x y v : α) (h : a = False) (k : y = v) : (if a then x else y) = v := by simp [h, k]

theorem decide_True (test : Decidable a) (h : test.decide = true) : a = True := eq_true (of_decide_eq_true h)
theorem decide_False (test : Decidable a) (h : (!test.decide) = true) : a = False := by simpa using h
theorem computed : true = true := rfl
end

/-! ## Equality -/

theorem same (α : Type) (x : α) : (x = x) = True := eq_self x
theorem True_differs : (True = False) = False := by simp
theorem False_differs : (False = True) = False := by simp
theorem differ (α β : Type) (f : α → β) (x y : α) (h : (f x = f y) = False) : (x = y) = False :=
  eq_false fun same => of_eq_false h (congrArg f same)

/-! ## Going through a collection -/
section
variable (α : Type)
theorem head (x : α) (xs : List α) : x ∈ x :: xs := .head xs
theorem tail (x y : α) (xs : List α) (h : x ∈ xs) : x ∈ y :: xs := .tail y h

def Each (p : α → Prop) (v : Prop) (xs : List α) : Prop := ∀ x ∈ xs, p x = v
theorem each_nil (p : α → Prop) (v : Prop) : Each α p v [] := nofun
theorem each_cons (p : α → Prop) (v : Prop) (x : α) (xs : List α) (h : p x = v) (k : Each α p v xs) :
    Each α p v (x :: xs) := List.forall_mem_cons.2 ⟨h, k⟩

variable (p : α → Prop) (s : FSet α) (xs : List α) (listed : s = xs.toSet)
include listed
theorem all_True (h : Each α p True xs) : (∀ x ∈ s, p x) = True := by simpa [listed, Each] using h
theorem exists_False (h : Each α p False xs) : (∃ x ∈ s, p x) = False := by simpa [listed, Each] using h
theorem all_False (x : α) (h : x ∈ xs) (k : p x = False) : (∀ x ∈ s, p x) = False :=
  eq_false fun all => of_eq_false k (all x (listed ▸ h))
theorem exists_True (x : α) (h : x ∈ xs) (k : p x = True) : (∃ x ∈ s, p x) = True :=
  eq_true ⟨x, listed ▸ h, of_eq_true k⟩
end

/-! ## Lists and sets -/
section
variable (α β : Type)
theorem map_nil (f : α → β) : [].map f = [] := rfl
theorem map_cons (f : α → β) (x : α) (xs : List α) (y : β) (ys : List β) (h : f x = y) (k : xs.map f = ys) :
    (x :: xs).map f = y :: ys := by simp [h, k]
theorem image (s : FSet α) (f : α → β) (xs : List α) (ys : List β) (v : FSet β)
    (listed : s = xs.toSet) (h : xs.map f = ys) (k : ys.toSet = v) : s.image f = v :=
  FSet.ext (by simp [listed, ← h, ← k])
theorem tabulated (n : Int) (f : Int → α) (places : List Int) (ys : List α) (h : tabulate n id = places)
    (k : places.map f = ys) : tabulate n f = ys := by simp [← k, ← h, tabulate]
theorem ranged (a b : Int) (xs : List Int) (h : tabulate (b - a) (a + ·) = xs) : range a b = xs.toSet := h ▸ rfl

theorem found (x : α) : some x = some x := rfl
theorem item (_ : Inhabited α) (xs : List α) (i : Int) (x : α) (h : xs[(i % xs.len).toNat]? = some x) :
    xs.item i = x := by simp [List.item, h]

theorem unions_nil (f : α → FSet β) : [].toSet.unions f = [].toSet := FSet.ext (by simp)
theorem unions_cons (f : α → FSet β) (x : α) (xs : List α) : (x :: xs).toSet.unions f = f x ∪ xs.toSet.unions f :=
  FSet.ext (by simp)

def Kept (p : α → Prop) (xs ys : List α) : Prop := ∀ x, x ∈ xs ∧ p x ↔ x ∈ ys
theorem kept_nil (p : α → Prop) : Kept α p [] [] := by simp [Kept]
theorem kept_True (p : α → Prop) (x : α) (xs ys : List α) (h : p x = True) (k : Kept α p xs ys) :
    Kept α p (x :: xs) (x :: ys) := by grind [Kept]
theorem kept_False (p : α → Prop) (x : α) (xs ys : List α) (h : p x = False) (k : Kept α p xs ys) :
    Kept α p (x :: xs) ys := by grind [Kept]
theorem filter (s : FSet α) (p : α → Prop) (xs ys : List α) (listed : s = xs.toSet) (h : Kept α p xs ys) :
    s.filter p = ys.toSet := FSet.ext (by simpa [listed, Kept] using h)

theorem empty : (∅ : FSet α) = [].toSet := rfl
theorem singleton (x : α) : ({x} : FSet α) = [x].toSet := rfl
theorem union (s t s' t' v : FSet α) (h : s = s') (k : t = t') (joined : s' ∪ t' = v) : s ∪ t = v := h ▸ k ▸ joined
theorem union_nil (t : FSet α) : [].toSet ∪ t = t := FSet.ext (by simp)

variable (x : α) (xs : List α)
theorem union_cons (t : FSet α) : (x :: xs).toSet ∪ t = insert x (xs.toSet ∪ t) := FSet.ext (by simp [or_assoc])
theorem toSet_cons : (x :: xs).toSet = insert x xs.toSet := FSet.ext (by simp)
theorem insert_first : insert x xs.toSet = (x :: xs).toSet := FSet.ext (by simp)
theorem insert_again (h : x ∈ xs) : insert x xs.toSet = xs.toSet := FSet.ext (by simp; grind)
theorem insert_later (y : α) (ys : List α) (h : insert x xs.toSet = ys.toSet) :
    insert x (y :: xs).toSet = (y :: ys).toSet :=
  FSet.ext fun z => by have := congrArg (z ∈ ·) h; simp at *; grind

theorem member_True (h : x ∈ xs) : (x ∈ xs.toSet) = True := eq_true h
theorem member_False (h : Each α (x = ·) False xs) : (x ∈ xs.toSet) = False :=
  eq_false fun there => of_eq_false (h x there) rfl

theorem len_nil : ([] : List α).toSet.len = 0 := by
  simp [FSet.len, List.len, List.eq_nil_iff_forall_not_mem]
theorem len_cons (h : (x ∈ xs.toSet) = False) : (x :: xs).toSet.len = xs.toSet.len + 1 := by
  have distinct (s : FSet α) : s.members.Nodup := (Classical.choose_spec s.finite).1
  have : (x :: xs).toSet.members.Perm (x :: xs.toSet.members) :=
    (List.perm_ext_iff_of_nodup (distinct _) (by simpa [distinct] using of_eq_false h)).2 (by simp)
  simp [FSet.len, List.len, this.length_eq]
end

/-! ## Dictionaries -/
section
variable (α β : Type)
theorem keys (s : FSet α) (f : α → β) : (s.keyed f).keys = s := rfl
theorem lookup (_ : Inhabited β) (xs : List α) (f : α → β) (x : α) (h : x ∈ xs) : (xs.toSet.keyed f).lookup x = f x :=
  dif_pos h
theorem keyed (xs : List α) (f g : α → β) (h : Each α (fun x => f x = g x) True xs) :
    xs.toSet.keyed f = xs.toSet.keyed g :=
  congrArg (Dict.mk _) (funext fun x => funext fun there => of_eq_true (h x there))
end

/-! ## Numbers -/
section
variable {α : Type} [LE α]
omit [LE α] in
private theorem none_listed : ([] : List α).toSet.members = [] := by simp [List.eq_nil_iff_forall_not_mem]
theorem greatest_nil (d : α) : [].toSet.max d = d := by simp [FSet.max, none_listed]
theorem least_nil (d : α) : [].toSet.min d = d := by simp [FSet.min, none_listed]

variable [Std.IsLinearOrder α] (d x : α) (xs : List α) (h : x ∈ xs)
include h
theorem greatest (k : Each α (· ≤ x) True xs) : xs.toSet.max d = x := by
  have := Fact.maximum xs.toSet d; simp [Each] at *; grind
theorem least (k : Each α (x ≤ ·) True xs) : xs.toSet.min d = x := by
  have := Fact.minimum xs.toSet d; simp [Each] at *; grind
end

theorem sum_step {α : Type} [Add α] [OfNat α 0] (a b : Int) (f : Int → α) :
    sum a b f = if a < b then sum a (b - 1) f + f (b - 1) else 0 := by rw [sum]

/-! ## Games -/
section
variable (l r : FSet Game) (a b : Rat)
theorem game (l' r' : FSet Game) (h : l = l') (k : r = r') (v : Game) (made : Game.mk l' r' a b = v) :
    Game.mk l r a b = v := h ▸ k ▸ made
theorem left : (Game.mk l r a b).left = l := Game.left_mk
theorem right : (Game.mk l r a b).right = r := Game.right_mk
theorem left_atom_nil : (Game.mk [].toSet r a b).left_atom = a := by simp [Game.left_atom_mk, FSet.IsEmpty]
theorem right_atom_nil : (Game.mk l [].toSet a b).right_atom = b := by simp [Game.right_atom_mk, FSet.IsEmpty]

variable (x : Game) (xs : List Game)
theorem left_atom_cons : (Game.mk (x :: xs).toSet r a b).left_atom = 0 :=
  (Game.of_left (x := x) (by simp)).2
theorem right_atom_cons : (Game.mk l (x :: xs).toSet a b).right_atom = 0 :=
  (Game.of_right (x := x) (by simp)).2
theorem left_tidied : Game.mk (x :: xs).toSet r a b = Game.mk (x :: xs).toSet r 0 b :=
  Game.ext (by simp) (by simp) (by simp [left_atom_cons]) (by simp [Game.right_atom_mk])
theorem right_tidied : Game.mk l (x :: xs).toSet a b = Game.mk l (x :: xs).toSet a 0 :=
  Game.ext (by simp) (by simp) (by simp [Game.left_atom_mk]) (by simp [right_atom_cons])
end
end Provenplay.Evaluation
