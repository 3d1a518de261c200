"""The designer's own icons, as path data for `builder.app.icons`."""

SELECT = "M6 3l13 10l-6 1l3 6l-3 1.5l-3-6l-4 4z"
OUTLINE = "M4 9l8-6l8 5l-2 12l-11-2z"
MARKER = "M6 21V3M6 4h13l-3 4l3 4H6"
LABEL = "M5 7V4h14v3M12 4v16M9 20h6"
RULER = "M2 16L16 2l6 6L8 22zM7 11l2.5 2.5M11 7l2.5 2.5"
SIGHT = "M2 12q10-13 20 0q-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
REACH = "M4 20h.2M4 14a6 6 0 0 1 6 6M4 9a11 11 0 0 1 11 11M4 4a16 16 0 0 1 16 16"
GRID = "M3 9h18M3 15h18M9 3v18M15 3v18"
ANGLE = "M4 20h17M4 20L16 5M13 20a9 9 0 0 0-3.4-7"
FIT = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
TURN = "M20 12a8 8 0 1 1-3-6.2M18 1v6h-6"
TURN_OVER = "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z"
ALIGN = {
    "left": "M4 3v18M8 8h12M8 16h7",
    "centre": "M12 3v18M5 8h14M8 16h8",
    "right": "M20 3v18M4 8h12M9 16h7",
    "top": "M3 4h18M8 8v12M16 8v7",
    "middle": "M3 12h18M8 5v14M16 8v8",
    "bottom": "M3 20h18M8 4v12M16 9v7",
}
