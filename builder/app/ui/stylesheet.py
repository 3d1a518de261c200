"""The stylesheet, with `$names` for the theme's colours.

Roles of labels: title, heading, caption, sentence, muted, strong, good,
warning, error, warning-text, error-text.
Of frames: panel, bar, notice, marked, stripe. Of buttons: primary, quiet, chip, phrase.
Of line edits: title. Of item views: bare. Of text browsers: reader. Of scroll areas: pages.
A stylesheet takes pictures only from files, which are in `marks/`.
"""

STYLESHEET = """
QWidget { font-size: 13px; }
QToolTip, QLabel#change-note { background: $panel; color: $text; border: 1px solid $accent; padding: 6px; }
QLabel[role=title] { font-family: $serif; font-size: 24px; font-weight: bold; }
QLabel[role=heading], QLabel#qt_msgbox_label { font-family: $serif; font-size: 17px; font-weight: bold; }
QLabel[role=caption] { color: $muted; font-size: 11px; font-weight: bold; }
QLabel[role=sentence] { font-family: $serif; font-size: 14px; }
QLabel[role=muted] { color: $muted; }
QLabel[role=strong] { font-weight: bold; }
QLabel[role=good] { color: $good; font-weight: bold; }
QLabel[role=warning] { color: $warning; font-weight: bold; }
QLabel[role=error] { color: $error; font-weight: bold; }
QLabel[role=warning-text] { color: $warning; font-size: 12px; }
QLabel[role=error-text] { color: $error; font-size: 12px; }

QFrame[role=panel] { background: $panel; border: 1px solid $line; border-radius: 8px; }
QFrame[role=bar] { background: $panel; border: none; border-bottom: 1px solid $line; }
QFrame[role=notice] { background: $selected; border: none; border-bottom: 1px solid $accent; }
QFrame[role=marked] { background: $selected; border: none; border-radius: 6px; }
QFrame[role=stripe] { background: $hover; border: none; border-radius: 4px; }
QScrollArea, QScrollArea > QWidget > QWidget#scrolled { background: transparent; border: none; }
QScrollArea[role=pages] { border: 1px solid transparent; }
QScrollArea[role=pages]:focus { border-color: $accent; }
QSplitter::handle { background: transparent; }

QPushButton { background: $panel; border: 1px solid $line; border-radius: 6px; padding: 5px 12px;
    outline: none; }
QPushButton:hover { background: $hover; }
QPushButton:pressed, QPushButton:checked { background: $selected; }
QPushButton[role=quiet] { background: transparent; border-color: transparent; padding: 4px 7px; }
QPushButton[role=quiet]:hover { background: $selected; }
QPushButton[role=chip] { border-radius: 11px; padding: 3px 9px; font-size: 12px; min-height: 16px; }
QPushButton[role=phrase] { text-align: left; padding: 4px 8px; }
QPushButton:disabled { color: $muted; }
QPushButton:focus, QPushButton:checked { border-color: $accent; }
QPushButton:checked:focus { border-color: $text; }
QPushButton[role=primary], QPushButton:default { background: $accent; color: $on_accent;
    border-color: $accent; }
QPushButton[role=primary]:hover, QPushButton[role=primary]:focus, QPushButton:default:focus {
    border-color: $text; }
QPushButton[role=primary]:focus, QPushButton:default:focus { text-decoration: underline; }
QPushButton[role=primary]:disabled, QPushButton:default:disabled { background: $sunken; color: $muted;
    border-color: $line; }
QPushButton::menu-indicator { image: none; width: 0; }

QLineEdit, QPlainTextEdit, QTextBrowser, QListView, QTreeView, QTableView {
    background: $panel; border: 1px solid $line; border-radius: 6px; padding: 4px;
    selection-background-color: $selected; selection-color: $text; }
QLineEdit:focus, QPlainTextEdit:focus, QListView:focus, QTreeView:focus { border-color: $accent; }
QTextBrowser[role=reader] { font-size: 15px; }
QTextBrowser:focus { border-color: $accent; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
QLineEdit[role=title] { font-family: $serif; font-size: 21px; font-weight: bold; background: transparent;
    border-color: transparent; padding: 2px 4px; }
QLineEdit[role=title]:hover { border-color: $line; }
QLineEdit[role=title]:focus { border-color: $accent; }
QAbstractScrollArea[role=bare], QAbstractScrollArea[role=bare]:focus { background: transparent;
    border: none; padding: 0; }
QComboBox, QAbstractSpinBox { min-height: 22px; background: $panel; border: 1px solid $line;
    border-radius: 6px; padding: 1px 0 1px 7px; selection-background-color: $selected;
    selection-color: $text; }
QAbstractSpinBox { padding-left: 4px; }
QComboBox:hover { background: $hover; }
QComboBox:focus, QAbstractSpinBox:focus { border-color: $accent; }
QComboBox:focus { background: $selected; }
QComboBox:disabled, QAbstractSpinBox:disabled { background: transparent; color: $muted; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url(marks:down.svg); width: 11px; height: 11px; }
QAbstractSpinBox::up-arrow { image: url(marks:up.svg); width: 11px; height: 11px; }
QComboBox::down-arrow:disabled { image: none; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; border-radius: 4px; width: 17px; }
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover { background: $selected; }
QComboBox QListView { border-radius: 0; padding: 0; }
QCheckBox, QRadioButton { outline: none; border: 1px solid transparent; border-radius: 4px; }
QCheckBox:focus, QRadioButton:focus { border-color: $accent; }
QCheckBox::indicator, QAbstractItemView::indicator, QRadioButton::indicator { width: 13px; height: 13px;
    background: $panel; border: 1px solid $muted; border-radius: 3px; }
QRadioButton::indicator { border-radius: 7px; }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked, QRadioButton::indicator:checked {
    background: $accent; border-color: $accent; image: url(marks:$tick); }
QCheckBox::indicator:disabled, QAbstractItemView::indicator:disabled { border-color: $line; }
QCheckBox::indicator:checked:disabled, QAbstractItemView::indicator:checked:disabled { background: $muted; }
QAbstractItemView::indicator:indeterminate { background: $muted; image: url(marks:$tick); }
QHeaderView::section { background: $panel; color: $muted; border: none; border-bottom: 1px solid $line;
    padding: 4px; }

QTabWidget::pane { border: none; }
QTabWidget::left-corner, QTabWidget::right-corner { bottom: 5px; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab { background: transparent; color: $muted; padding: 7px 12px;
    border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { background: $selected; }
QTabBar#documents::tab:selected { background: $panel; border-top-left-radius: 6px;
    border-top-right-radius: 6px; }
QTabBar#documents::tab:selected:focus { background: $selected; }

QTabBar#documents::scroller { width: 52px; }
QTabBar#documents::tear { width: 0; border: none; }
QTabBar#documents QToolButton { background: $window; border: none; }
QTabBar#documents QToolButton:hover { background: $selected; }

QMenuBar { background: $window; }
QLabel#qt_msgbox_informativelabel { min-width: 400px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: $selected; border-radius: 4px; }
QMenu { background: $panel; border: 1px solid $muted; padding: 4px; menu-scrollable: 1; }
QMenu::item { padding: 5px 22px 5px 10px; }
QMenu::item:disabled { color: $muted; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QStatusBar { color: $muted; }
QStatusBar::item { border: none; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 6px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: $sunken; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
"""
