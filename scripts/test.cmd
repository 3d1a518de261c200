@echo off
rem scripts/test, for Windows.
setlocal
set "DISKWARS_SCRIPT=%~dp0test"
"%~dp0with-python.cmd" %*
