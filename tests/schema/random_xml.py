"""Random samples that use, in some mixture, everything that a schema must cope with."""

NAMESPACES = (
    ' xmlns:p="urn:p" xmlns:q="urn:q" xmlns:p2="urn:p"'
    ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
)
TEXTS = [
    *("", " ", "0", "-12", "+7", "00501", "1.50", ".5", "1.5e3", "1" * 30, "0." + "0" * 23 + "1"),
    *("2024-02-29", "2023-02-29", "0000-01-01", " 2024-03-25\n", "2024-03-25T10:00:00Z", " 5 "),
    *("23:59:59", "true", "n/a", "—", "not  available", "word", "a &amp; b", "\u00a0", "٣"),
]


def random_samples(random):
    """One to three documents with a vocabulary in common."""
    names = ["a", "b", "c", "d", "e", "f"][: random.randint(2, 6)]
    attributes = ["value", "id"]
    if random.random() < 0.4:
        names += ["p:a", "q:b"]
        attributes += ["p:k", "xml:lang", random.choice(["q:k", "p2:j"])]
    vocabulary = _Vocabulary(random, names, attributes)
    return [vocabulary.element(random.choice(names[:2]), 0) for _ in range(random.randint(1, 3))]


class _Vocabulary:
    def __init__(self, random, names, attributes):
        self.random, self.names, self.attributes = random, names, attributes
        self.texts = random.sample(TEXTS, random.randint(1, 3))
        self.orderly = random.random() < 0.6
        self.oddity = random.choice([0, 0, 0.1])

    def element(self, name, depth):
        chance, pick = self.random.random, self.random.choice
        start = name + (NAMESPACES if depth == 0 else "")
        for attribute in self.attributes:
            if chance() < 0.2:
                start += f' {attribute}="{"en" if attribute == "xml:lang" else pick(self.texts)}"'
        if chance() < self.oddity:
            start += pick([' xmlns="urn:p"', ' xmlns="urn:d"', ' xmlns=""', ' xsi:type="p:T"'])
        if chance() < self.oddity:
            return f'<{start} xsi:nil="true"/>' if "xsi:type" not in start else f"<{start}/>"
        if depth > 2 or (depth and chance() < 0.4):
            return f"<{start}>{pick(self.texts)}</{name}>"
        parts = [self.element(child, depth + 1) for child in self._children()]
        if chance() < self.oddity * 2:
            parts.insert(len(parts) // 2, pick(["text", "<!-- c -->", "<?pi?>"]))
        return f"<{start}>{pick(['', ' ']).join(parts)}</{name}>"

    def _children(self):
        if not self.orderly:
            return self.random.choices(self.names, k=self.random.randint(0, 5))
        chosen = [name for name in self.names for _ in range(self.random.choice([0, 0, 1, 1, 2]))]
        return chosen[:4] * self.random.choice([1, 1, 1, 2])
