"""`set_path.py add|remove FOLDER` changes the user's PATH. The installer runs it on Windows.

NSIS could not do this safely, since it cuts long strings short.
"""

import sys
import winreg

action, folder = sys.argv[1:]
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
    try:
        path, kind = winreg.QueryValueEx(key, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.rstrip("\\").lower() != folder.lower()]
    if action == "remove":
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(others))
    elif others == entries:
        winreg.SetValueEx(key, "Path", 0, kind, ";".join([*entries, folder]))
