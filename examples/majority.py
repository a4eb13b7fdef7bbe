"""Boyer and Moore's vote: one pass and one counter find the only name that can have a majority."""

from provenplay_proofs import PROOF, ensures, forall, invariant, show


def margin(name: str, votes: list[str]) -> int:
    """The votes for a name, less the votes for all others. It is above 0 for a majority."""
    return 2 * votes.count(name) - len(votes)


@ensures(lambda result, votes: forall(lambda name: name == result or margin(name, votes) <= 0, str))
def leader(votes: list[str]) -> str:
    candidate, lead = "", 0
    for i, vote in enumerate(votes):
        if PROOF:
            # All but `lead` of the votes so far fall into pairs that disagree.
            invariant(lead >= 0)
            invariant(forall(lambda n: margin(n, votes[:i]) <= (lead if n == candidate else -lead), str))
            show(votes[: i + 1][:-1] == votes[:i])  # What `count` needs, as it goes from the end.
        if lead == 0:
            candidate = vote
        lead += 1 if vote == candidate else -1
    return candidate


if __name__ == "__main__":
    print(leader(["Ada", "Bob", "Ada", "Cy", "Ada"]))
