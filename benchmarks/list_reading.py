"""Times the reading of typed lists, small and very large: python -m benchmarks.list_reading"""

from contextlib import suppress
from random import Random
from statistics import median
from string import ascii_lowercase
from time import process_time

from builder.formats.documents import read_data
from builder.formats.errors import Unreadable
from builder.model.catalogue import shipped_catalogue
from tests.formats.lists.corpus import CORPUS


def seconds(text):
    data, start = text.encode(), process_time()
    with suppress(Unreadable):
        read_data(data, shipped_catalogue())
    return process_time() - start


def main():
    texts = [text for _, _, text in CORPUS]
    for name in ("A list not seen before", "The same list again, as while typing"):
        times = [seconds(text) for text in texts]
        print(f"{name}: median {median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.0f} ms")
    rng = Random(1)
    words = ["".join(rng.choices(ascii_lowercase, k=rng.randint(3, 9))) for _ in range(4500)]
    for lines in (500, 1000, 2000):
        prose = "\n".join(f"I think {' '.join(rng.choices(words, k=15))}." for _ in range(lines))
        print(f"A list and {lines * 17:,} words of prose: {seconds(texts[0] + prose):.2f} s")
    rows = "Name,Qty\nTeclis,1\n" + "High Mage,0\n" * 4900
    print(f"A table of 4,900 rows: {seconds(rows):.2f} s")
    for name, text in (("9,000", "2x High Mage\n" * 9000), ("30,000", ("Teclis, " * 200 + "\n") * 150)):
        print(f"{name} names, which are refused: {seconds(text):.2f} s")
    print(f"5 MB, which is refused: {seconds('x' * 5_000_000):.3f} s")


if __name__ == "__main__":
    main()
