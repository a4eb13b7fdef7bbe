/-!
# What the words of the definitions mean

Python's `bool` is `Prop` here, `int` is `Int`, a score is `Rat`, and a list is a `List`.
This file adds finite sets, games, and a few of Python's operations. It needs core Lean only.
-/
noncomputable section
namespace Provenplay

/-- Any claim may be tested, so `if` never asks how to decide one. -/
scoped macro_rules
  | `(if $test then $yes else $no) => `(@ite _ $test (Classical.propDecidable $test) $yes $no)

/-! ## Numbers -/

def max {α : Type} [LE α] (a b : α) : α := if b ≤ a then a else b
def min {α : Type} [LE α] (a b : α) : α := if a ≤ b then a else b
def abs {α : Type} [LE α] [Sub α] [OfNat α 0] (a : α) : α := max a (0 - a)

/-- `sum(term(i) for i in range(start, stop))` -/
def sum {α : Type} [Add α] [OfNat α 0] (start stop : Int) (term : Int → α) : α :=
  if start < stop then sum start (stop - 1) term + term (stop - 1) else 0
termination_by (stop - start).toNat

/-- A value at which the claim fails, if there is one. -/
def counterexample {α : Type} [Inhabited α] (claim : α → Prop) : α :=
  Classical.epsilon fun x => ¬claim x

/-! ## Lists -/

def _root_.List.len {α : Type} (xs : List α) : Int := xs.length

/-- `xs[i]`, where a negative index counts from the end. -/
def _root_.List.item {α : Type} [Inhabited α] (xs : List α) (i : Int) : α :=
  xs.getD (i % xs.len).toNat default

/-- `[item(i) for i in range(length)]` -/
def tabulate {α : Type} (length : Int) (item : Int → α) : List α :=
  (List.range length.toNat).map fun (i : Nat) => item i

/-! ## Finite sets -/

/-- A property that only finitely many values have. -/
structure FSet (α : Type) where
  has : α → Prop
  finite : ∃ xs : List α, xs.Nodup ∧ ∀ x, x ∈ xs ↔ has x

def _root_.List.toSet {α : Type} (xs : List α) : FSet α where
  has x := x ∈ xs
  finite := by
    induction xs with
    | nil => exact ⟨[], by simp⟩
    | cons x xs rest =>
      have ⟨ys, _⟩ := rest
      by_cases x ∈ ys
      · exact ⟨ys, by grind⟩
      · exact ⟨x :: ys, by grind⟩

namespace FSet
variable {α β : Type}

/-- The members, each once, in an order about which nothing is known. -/
def members (s : FSet α) : List α := Classical.choose s.finite
def len (s : FSet α) : Int := s.members.len

instance : Membership α (FSet α) := ⟨has⟩
instance : EmptyCollection (FSet α) := ⟨[].toSet⟩
instance : Inhabited (FSet α) := ⟨∅⟩
instance : Singleton α (FSet α) := ⟨fun x => [x].toSet⟩
instance : Insert α (FSet α) := ⟨fun x s => (x :: s.members).toSet⟩
instance : Union (FSet α) := ⟨fun s t => (s.members ++ t.members).toSet⟩

def IsEmpty (s : FSet α) : Prop := ∀ x ∈ s, False
def image (s : FSet α) (f : α → β) : FSet β := (s.members.map f).toSet
def unions (s : FSet α) (f : α → FSet β) : FSet β := (s.members.flatMap fun x => (f x).members).toSet
def filter (s : FSet α) (test : α → Prop) : FSet α := s.unions fun x => if test x then {x} else ∅

/-- `max(s, default=otherwise)` -/
def max [LE α] (s : FSet α) (otherwise : α) : α :=
  match s.members with
  | [] => otherwise
  | x :: xs => xs.foldr Provenplay.max x

/-- `min(s, default=otherwise)` -/
def min [LE α] (s : FSet α) (otherwise : α) : α :=
  match s.members with
  | [] => otherwise
  | x :: xs => xs.foldr Provenplay.min x

@[simp] theorem mem_members {s : FSet α} {x : α} : x ∈ s.members ↔ x ∈ s := (Classical.choose_spec s.finite).2 x
@[simp] theorem mem_toSet {xs : List α} {x : α} : x ∈ xs.toSet ↔ x ∈ xs := .rfl

theorem ext {s t : FSet α} (same : ∀ x, x ∈ s ↔ x ∈ t) : s = t := by
  cases s; cases t; congr; exact funext fun x => propext (same x)
end FSet

scoped macro "{" member:term " | " x:ident " ∈ " s:term "}" : term => `(FSet.image $s fun $x => $member)
scoped macro "⋃ " x:ident " ∈ " s:term ", " part:term : term => `(FSet.unions $s fun $x => $part)

/-- The integers from `start` up to `stop`, which is left out. -/
def range (start stop : Int) : FSet Int := (tabulate (stop - start) (start + ·)).toSet

/-! ## Dictionaries, characters and unions -/

/-- A dictionary, without the order of its keys. -/
structure Dict (α β : Type) where
  keys : FSet α
  value : (key : α) → key ∈ keys → β

/-- `{key: value(key) for key in keys}` -/
def FSet.keyed {α β : Type} (keys : FSet α) (value : α → β) : Dict α β := ⟨keys, fun key _ => value key⟩

/-- `entries[key]` -/
def Dict.lookup {α β : Type} [Inhabited β] (entries : Dict α β) (key : α) : β :=
  open Classical in if there : key ∈ entries.keys then entries.value key there else default

instance {α β : Type} [Inhabited β] : Inhabited (Dict α β) := ⟨FSet.keyed ∅ default⟩

/-- A code point. Lean's own `Char` lacks the surrogates, which Python has. A string is a list of these. -/
abbrev Character := Fin 0x110000
def ord (character : Character) : Int := character.val
def chr (code : Int) : Character := Fin.ofNat _ code.toNat

section
variable {α β : Type}
/-! `A | None` is `Option A`, and `A | B` is `A ⊕ B`. Python raises where these give `default`. -/
def _root_.Option.value [Inhabited α] (x : Option α) : α := x.getD default
def _root_.Sum.IsLeft : α ⊕ β → Prop | .inl _ => True | .inr _ => False
def _root_.Sum.left [Inhabited α] : α ⊕ β → α | .inl x => x | .inr _ => default
def _root_.Sum.right [Inhabited β] : α ⊕ β → β | .inl _ => default | .inr x => x
instance [Inhabited β] : Inhabited (α ⊕ β) := ⟨.inr default⟩
instance [Inhabited α] : Inhabited (α ⊕ β) := ⟨.inl default⟩
end

/-! ## Games

A game's options are sets, and Lean has no type that is inductive through sets. So we take trees whose
options are numbered, and count two trees as one game if they differ only in the order and the repetition of
their options. The theorems at the end say all that there is to know about the result.
-/

inductive Player | left | right

inductive Tree
  | node (count : Player → Nat) (option : (p : Player) → Fin (count p) → Tree) (atom : Player → Rat)

namespace Tree

def Alike : Tree → Tree → Prop
  | node _ ours a, node _ theirs b =>
    ∀ p, a p = b p ∧ (∀ i, ∃ j, Alike (ours p i) (theirs p j)) ∧ ∀ j, ∃ i, Alike (ours p i) (theirs p j)

/-- An atom is 0 wherever its player has an option. -/
def Tidy : Tree → Prop
  | node _ option atom => ∀ p i, atom p = 0 ∧ Tidy (option p i)

theorem Alike.refl (s : Tree) : s.Alike s := by
  induction s with | node _ _ _ below => exact fun p => ⟨rfl, fun i => ⟨i, below p i⟩, fun i => ⟨i, below p i⟩⟩

theorem Alike.symm {s t : Tree} (alike : s.Alike t) : t.Alike s := by
  induction s generalizing t with | node _ _ _ below =>
  cases t
  exact fun p => ⟨(alike p).1.symm, fun j => ((alike p).2.2 j).imp fun i => below p i,
    fun i => ((alike p).2.1 i).imp fun _ => below p i⟩

theorem Alike.trans {s t u : Tree} (first : s.Alike t) (second : t.Alike u) : s.Alike u := by
  induction s generalizing t u with | node _ _ _ below =>
  cases t; cases u
  refine fun p => ⟨(first p).1.trans (second p).1, fun i => ?_, fun k => ?_⟩
  · have ⟨j, one⟩ := (first p).2.1 i
    have ⟨k, two⟩ := (second p).2.1 j
    exact ⟨k, below p i one two⟩
  · have ⟨j, two⟩ := (second p).2.2 k
    have ⟨i, one⟩ := (first p).2.2 j
    exact ⟨i, below p i one two⟩

instance alike : Setoid {t : Tree // t.Tidy} :=
  ⟨fun s t => s.1.Alike t.1, fun _ => .refl _, .symm, .trans⟩
end Tree

/-- A finite game tree: each player's options, and the score if that player cannot move. -/
def Game := Quotient Tree.alike

namespace Game

private def drawing (g : Game) : {t : Tree // t.Tidy} := Classical.choose (Quotient.exists_rep g)
private def drawn (t : Tree) (tidy : t.Tidy) : Game := Quotient.mk _ ⟨t, tidy⟩
private theorem drawn_drawing (g : Game) : drawn g.drawing.1 g.drawing.2 = g :=
  Classical.choose_spec (Quotient.exists_rep g)
private theorem drawn_eq {s t a b} : drawn s a = drawn t b ↔ s.Alike t :=
  ⟨Quotient.exact, fun alike => Quotient.sound alike⟩

private def optionsOf (p : Player) : (t : Tree) → t.Tidy → FSet Game
  | .node _ option _, tidy => (List.ofFn fun i => drawn (option p i) (tidy p i).2).toSet
private def atomOf (p : Player) : Tree → Rat
  | .node _ _ atom => atom p

private theorem alike_iff {s t : Tree} (a : s.Tidy) (b : t.Tidy) :
    s.Alike t ↔ ∀ p, atomOf p s = atomOf p t ∧ optionsOf p s a = optionsOf p t b := by
  cases s; cases t
  refine forall_congr' fun p => and_congr .rfl ⟨fun ⟨there, back⟩ => FSet.ext fun x => ?_, fun same => ?_⟩
  · simp only [optionsOf, FSet.mem_toSet, List.mem_ofFn]
    exact ⟨fun ⟨i, e⟩ => (there i).imp fun _ alike => (drawn_eq.2 alike.symm).trans e,
      fun ⟨j, e⟩ => (back j).imp fun _ alike => (drawn_eq.2 alike).trans e⟩
  · have both x := congrArg (x ∈ ·) same
    simp only [optionsOf, FSet.mem_toSet, List.mem_ofFn] at both
    exact ⟨fun i => ((both _).mp ⟨i, rfl⟩).imp fun _ e => drawn_eq.1 e.symm,
      fun j => ((both _).mpr ⟨j, rfl⟩).imp fun _ e => drawn_eq.1 e⟩

private def options (p : Player) (g : Game) : FSet Game := optionsOf p g.drawing.1 g.drawing.2
private def atom (p : Player) (g : Game) : Rat := atomOf p g.drawing.1

private theorem of_drawn {t tidy} (p) : atom p (drawn t tidy) = atomOf p t ∧ options p (drawn t tidy) = optionsOf p t tidy :=
  (alike_iff _ _).1 (drawn_eq.1 (drawn_drawing (drawn t tidy))) p

private def build (sets : Player → FSet Game) (atoms : Player → Rat) : Game :=
  drawn
    (.node (fun p => (sets p).members.length) (fun p i => (sets p).members[i].drawing.1)
      fun p => if (sets p).IsEmpty then atoms p else 0)
    fun p i => ⟨if_neg fun empty => empty _ (FSet.mem_members.1 (List.getElem_mem i.2)), Subtype.property _⟩

private theorem options_build {sets atoms} (p) : options p (build sets atoms) = sets p := by
  refine (of_drawn p).2.trans (FSet.ext fun x => ?_)
  simp [optionsOf, drawn_drawing]

private theorem atom_zero {p g x} (option : x ∈ options p g) : atom p g = 0 := by
  suffices ∀ t tidy, x ∈ optionsOf p t tidy → atomOf p t = 0 from this _ _ option
  intro ⟨_, _, _⟩ tidy option
  have ⟨i, _⟩ := List.mem_ofFn.1 (FSet.mem_toSet.1 option)
  exact (tidy p i).1

private theorem options_end : WellFounded fun x g : Game => ∃ p, x ∈ options p g := by
  suffices ∀ t tidy, Acc (fun x g : Game => ∃ p, x ∈ options p g) (drawn t tidy) from
    ⟨fun g => drawn_drawing g ▸ this _ _⟩
  intro t
  induction t with | node _ _ _ below =>
  refine fun tidy => ⟨_, fun x ⟨p, option⟩ => ?_⟩
  rw [(of_drawn p).2] at option
  have ⟨i, e⟩ := List.mem_ofFn.1 (FSet.mem_toSet.1 option)
  exact e ▸ below p i _

private def size : Game → Nat := options_end.fix fun g size =>
  let total p := ((options p g).members.attach.map fun x => size x.1 ⟨p, FSet.mem_members.1 x.2⟩).sum
  total .left + total .right + 1

private theorem size_lt {p g x} (option : x ∈ options p g) : size x < size g := by
  have bounded (xs : List Game) (h : x ∈ xs) : size x ≤ (xs.map size).sum := by induction xs <;> grind
  have := bounded _ (FSet.mem_members.2 option)
  have unfolded : size g = ((options .left g).members.map size).sum + ((options .right g).members.map size).sum + 1 := by
    rw [size, WellFounded.fix_eq]; simp
  cases p <;> omega

/-! ### What a game is -/

def left (g : Game) : FSet Game := options .left g
def right (g : Game) : FSet Game := options .right g
def left_atom (g : Game) : Rat := atom .left g
def right_atom (g : Game) : Rat := atom .right g

def mk (left right : FSet Game) (left_atom right_atom : Rat := 0) : Game :=
  build (fun | .left => left | .right => right) (fun | .left => left_atom | .right => right_atom)

instance : Inhabited Game := ⟨mk ∅ ∅⟩

/-- The number of positions in the tree. A recursion on options ends, since it falls at each move. -/
def positions (g : Game) : Int := size g

variable {l r : FSet Game} {a b : Rat} {g h x : Game}

@[simp] theorem left_mk : (mk l r a b).left = l := options_build _
@[simp] theorem right_mk : (mk l r a b).right = r := options_build _
theorem left_atom_mk : (mk l r a b).left_atom = if l.IsEmpty then a else 0 := (of_drawn _).1
theorem right_atom_mk : (mk l r a b).right_atom = if r.IsEmpty then b else 0 := (of_drawn _).1

theorem positions_nonneg (g : Game) : 0 ≤ g.positions := Int.natCast_nonneg _

theorem of_left (option : x ∈ g.left) : x.positions < g.positions ∧ g.left_atom = 0 :=
  ⟨Int.ofNat_lt.2 (size_lt option), atom_zero option⟩

theorem of_right (option : x ∈ g.right) : x.positions < g.positions ∧ g.right_atom = 0 :=
  ⟨Int.ofNat_lt.2 (size_lt option), atom_zero option⟩

/-- Games with the same options and atoms are equal. -/
theorem ext (left : g.left = h.left) (right : g.right = h.right)
    (left_atom : g.left_atom = h.left_atom) (right_atom : g.right_atom = h.right_atom) : g = h := by
  rw [← drawn_drawing g, ← drawn_drawing h, drawn_eq, alike_iff g.drawing.2 h.drawing.2]
  exact fun | .left => ⟨left_atom, left⟩ | .right => ⟨right_atom, right⟩

attribute [irreducible] Game left right left_atom right_atom mk positions
end Game
end Provenplay
