"""Measures what each disk of the three boxes is worth, and writes data/worth.json.

Run it after changing the shipped data or rules, which a test checks, and after changing the quick bot.
"""

import argparse
from pathlib import Path

from builder.lab.workers import Workers
from builder.lab.worth.proving_ground import table_key
from builder.lab.worth.store import SHIPPED_FILE, WorthFile
from builder.lab.worth.table import measure_table
from builder.model.catalogue import shipped_catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--jobs", type=int, help="worker processes")
    parser.add_argument("-o", type=Path, default=Path(__file__).parent.parent / "data" / SHIPPED_FILE)
    args = parser.parse_args()
    catalogue = shipped_catalogue()
    with Workers(args.jobs) as workers:
        table = measure_table(catalogue, workers, args.games)
    text = WorthFile(tables={table_key(catalogue): table}).model_dump_json(indent=1)
    args.o.write_text(text + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote the worth of {len(table)} disks to {args.o}")


if __name__ == "__main__":
    main()
