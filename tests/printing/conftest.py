import pypdfium2
import pytest

from builder.printing.pdf import to_pdf


class Printout:
    """A real PDF, read back."""

    def __init__(self, html):
        self.pages = list(pypdfium2.PdfDocument(to_pdf(html)))
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pages]
        self.text = " ".join(self.texts)

    def ink(self, page, per_mm=8):
        """Left, top, right and bottom of all that is printed above the footer, in millimetres."""
        image = self.pages[page].render(scale=per_mm * 25.4 / 72).to_pil().convert("L")
        above_footer = image.crop((0, 0, image.width, image.height - round(9.2 * per_mm)))
        return [edge / per_mm for edge in above_footer.point(lambda grey: 255 * (grey < 240)).getbbox()]


@pytest.fixture(scope="session")
def printout():
    return Printout
