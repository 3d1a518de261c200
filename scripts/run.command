#!/bin/sh
# scripts/run, for a double click on macOS.
run="$(dirname "$0")/run"
# Where Homebrew, python.org's installer and uv's put their programs.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:$HOME/.local/bin"

IFS=:
for folder in $PATH; do
    # Without its developer tools, a Mac has a python3 that only opens a window offering to download them.
    if [ -x "$folder/python3" ] && { [ "$folder" != /usr/bin ] || xcode-select -p >/dev/null 2>&1; }; then
        exec "$folder/python3" "$run" "$@"
    fi
done
if command -v uv >/dev/null; then
    exec uv run --no-project python "$run" "$@"
fi
echo "Diskwars Builder needs Python 3.13. Install it from python.org, then double-click this file again." >&2
exit 2
