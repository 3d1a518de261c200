@echo off
rem scripts/run, for Windows.
setlocal
set "DISKWARS_SCRIPT=%~dp0run"
"%~dp0with-python.cmd" %*
