"""Boyer and Moore's vote: one pass and one counter find the only name that can have a majority."""

from provenplay_proofs import PROOF, ensures, forall, invariant, show


@ensures(
    lambda result, votes: forall(lambda name: name == result or 2 * votes.count(name) <= len(votes), str)
)
def leader(votes: list[str]) -> str:
    candidate, lead = "", 0
    for i, vote in enumerate(votes):
        if PROOF:
            # All but `lead` of the votes so far fall into pairs that disagree.
            invariant(lead >= 0)
            invariant(
                forall(
                    lambda name: 2 * votes[:i].count(name) <= i + (lead if name == candidate else -lead), str
                )
            )
            show(votes[: i + 1][:-1] == votes[:i])  # What `count` needs, as it goes from the end.
        if lead == 0:
            candidate = vote
        lead += 1 if vote == candidate else -1
    return candidate


if __name__ == "__main__":
    print(leader(["Ada", "Bob", "Ada", "Cy", "Ada"]))
