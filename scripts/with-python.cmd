@echo off
rem Runs the script named by DISKWARS_SCRIPT with whichever Python there is. run.cmd and test.cmd end here.
rem Each is tried first, since Windows has a "python" that only points to its Store.
for %%P in ("py -3" "python" "uv run --no-project python") do (
    %%~P -c "import sys" >nul 2>&1 && set "DISKWARS_PYTHON=%%~P" && goto found
)
echo Diskwars Builder needs Python 3.11 to 3.13, and none was found. 1>&2
echo Install it from python.org and try again, or use the installer, which brings its own. 1>&2
set DISKWARS_CODE=2
goto finished

:found
%DISKWARS_PYTHON% "%DISKWARS_SCRIPT%" %*
set DISKWARS_CODE=%errorlevel%

:finished
rem After a double click, which passes no arguments, the console would close before the message is read.
if not %DISKWARS_CODE% == 0 if "%~1" == "" if not defined CI pause
exit /b %DISKWARS_CODE%
