"""Records with `?`, made from whole matches without any help from the code that reads them."""

import bonepile


def with_unknowns(match, seat, random=None):
    """With `random`, some of the hidden tiles are named after all."""
    earlier, _, last = bonepile.dumps(match).rpartition("\nhand\n")

    def hidden(line):
        letter, verb, *words = line.split()
        if letter == "ABCDEFGH"[seat] or verb not in ("deal", "draw", "scrap"):
            return line
        kept = [word == "=" or (random and random.random() < 0.3) for word in words]
        return " ".join(
            [letter, verb, *(w if k else "?" for w, k in zip(words, kept, strict=True))]
        )

    return "\n".join([earlier, "hand", *map(hidden, last.splitlines())]) + "\n"
