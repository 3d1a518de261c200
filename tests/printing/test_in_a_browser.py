"""HTML printouts as Chromium prints them. It is skipped where Chromium is not installed."""

import os
import shutil
import subprocess

import pypdfium2
import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.printing.options import PrintOptions
from builder.printing.scenario_sheet import scenario_html

CHROMIUM = shutil.which("chromium")
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-pdf-header-footer",
]  # fmt: skip
MARKS = "".join(f'<i style="position:absolute;top:0;left:{left}mm">MARK{left}</i>' for left in (10, 110))


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_a_game_night_pack_keeps_its_size(catalogue, tmp_path):
    scenario, army = (
        read_document(example_files(kind)[0], catalogue).document for kind in ("scenario", "army")
    )
    html = scenario_html([scenario], catalogue, PrintOptions(), armies=[army])
    page, pdf = tmp_path / "pack.html", tmp_path / "pack.pdf"
    page.write_text(html.replace("</section>", f"{MARKS}</section>", 1), encoding="utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    own = [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run([CHROMIUM, *FLAGS, *as_root, *own], capture_output=True, check=True, timeout=120)
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    near, far = (text.get_charbox(text.search(mark).get_next()[0])[0] for mark in ("MARK10", "MARK110"))
    assert (far - near) * 25.4 / 72 == pytest.approx(100, abs=0.2)
