; The installer. The build defines VERSION, FILES (the folder to install), ART (with the pictures) and OUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Diskwars Builder"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define FILE_TYPE "DiskwarsBuilder.Document"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DiskwarsBuilder"
; What Qt needs.
!define OLDEST_WINDOWS_BUILD 17763

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "An unofficial fan work"

!define MUI_ICON "${ART}/app.ico"
!define MUI_UNICON "${ART}/app.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/banner.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "An unofficial companion for Warhammer: Diskwars.$\n$\n\
    It is installed for you alone, so it needs no administrator, and it never uses the internet.$\n$\n\
    If you have an earlier version, this one takes its place. Your armies, collection and settings stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Start it now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your armies, collection and settings stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Removes the program's own files, once it has stopped. It never touches a folder that the program is not in.
!macro RemoveFiles
  ${DoWhile} ${FileExists} "$INSTDIR\runtime\python3.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\runtime\python3.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is open. Close it, then click Retry." /SD IDCANCEL IDRETRY`
      Abort "Nothing was changed, because ${NAME} is open."
    ${EndIf}
  ${Loop}
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\bin\diskwars.exe"
    !ifdef __UNINSTALL__
      !insertmacro SetPath remove
    !endif
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\bin\diskwars.exe"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro SetPath action
  ExecWait '"${PROGRAM}" -P "$INSTDIR\runtime\set_path.py" ${action} "$INSTDIR\bin"'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; Windows sees only the last ending of a.army.json, so the app joins "Open with" and takes no ending over.
!macro ForEachEnding do
  !insertmacro ${do} .json
  !insertmacro ${do} .ros
  !insertmacro ${do} .rosz
!macroend
!macro Offer ending
  WriteRegStr HKCU "Software\Classes\${ending}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend
!macro Withdraw ending
  DeleteRegValue HKCU "Software\Classes\${ending}\OpenWithProgids" "${FILE_TYPE}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} ${OLDEST_WINDOWS_BUILD}
    MessageBox MB_ICONSTOP "${NAME} needs Windows 11, or an up-to-date Windows 10." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  SetDetailsPrint textonly
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  !insertmacro SetPath add

  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Diskwars file"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro ForEachEnding Offer
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; The player's library is in another folder, and stays.
Section Uninstall
  SetDetailsPrint textonly
  !insertmacro RemoveFiles
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR\bin"
  RMDir "$INSTDIR"
  !insertmacro ForEachEnding Withdraw
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
