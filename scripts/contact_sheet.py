"""Draws every disk on one picture, for judging emblems: contact_sheet.py OUT.png [--size 35] [--grey]."""

from argparse import ArgumentParser

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from builder.app.ui.pictures import draw_centred, render
from builder.art.disk import disk_svg, disk_token_svg
from builder.model.catalogue import shipped_catalogue


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("--size", type=int, default=140, help="each disk's width in pixels")
    parser.add_argument("--columns", type=int, default=14)
    parser.add_argument("--simple", action="store_true", help="the face of a disk that is shown small")
    parser.add_argument("--grey", action="store_true")
    parser.add_argument("--low-ink", action="store_true")
    args = parser.parse_args()
    QGuiApplication(["contact_sheet", "-platform", "offscreen"])
    catalogue, pitch = shipped_catalogue(), args.size + 4
    draw = disk_token_svg if args.simple else disk_svg
    rows = -(-len(catalogue.disks) // args.columns)
    sheet = QImage(args.columns * pitch, rows * pitch, QImage.Format.Format_RGB32)
    sheet.fill("white")
    with QPainter(sheet) as painter:
        for number, disk in enumerate(catalogue.disks.values()):
            row, column = divmod(number, args.columns)
            face = render(draw(disk, catalogue, low_ink=args.low_ink), args.size, args.size, 1)
            draw_centred(painter, QPointF(column + 0.5, row + 0.5) * pitch, face)
    (sheet.convertToFormat(QImage.Format.Format_Grayscale8) if args.grey else sheet).save(args.output)


if __name__ == "__main__":
    main()
