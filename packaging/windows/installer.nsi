; Installs for one user, so no administrator is needed. Saved games are in another folder, which it never touches.
; The build defines VERSION, and the folders PROGRAMS and LICENCES.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 48 ; Enough to see that both programs hold the core and its data.
AllowSkipFiles off

!define CLASSES "Software\Classes"
!define GAME_TYPE "Estaminet.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Estaminet"

Name Estaminet
BrandingText "Estaminet ${VERSION}"
OutFile "${PROGRAMS}/estaminet-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Estaminet"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON estaminet.ico
!define MUI_UNICON estaminet.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\estaminet.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The user's own language is chosen, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Dutch
LangString GameType ${LANG_ENGLISH} "Estaminet game"
LangString GameType ${LANG_FRENCH} "Partie d’Estaminet"
LangString GameType ${LANG_DUTCH} "Estaminet-spel"
LangString StillRunning ${LANG_ENGLISH} "Estaminet is still running. Close it and try again; your game is saved."
LangString StillRunning ${LANG_FRENCH} "Estaminet est encore ouvert. Fermez-le et réessayez ; votre partie est enregistrée."
LangString StillRunning ${LANG_DUTCH} "Estaminet staat nog open. Sluit het en probeer opnieuw; je spel is bewaard."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Estaminet
VIAddVersionKey /LANG=0 FileDescription "Estaminet's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Estaminet authors, under the MIT licence"

; A program that is running cannot be deleted.
!macro RemoveProgram name
    ${Do}
        Delete "$INSTDIR\${name}"
        ${IfNot} ${FileExists} "$INSTDIR\${name}"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRunning) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Windows takes the second line to mean the user's own key, once that exists. Wine reads only the second.
!macro WriteClass key value
    WriteRegStr HKCU "${CLASSES}\${key}" "" `${value}`
    WriteRegStr HKCR "${key}" "" `${value}`
!macroend

!macro DeleteClass key
    DeleteRegKey HKCR "${key}"
    DeleteRegKey HKCU "${CLASSES}\${key}"
!macroend

Section
    !insertmacro RemoveProgram estaminet.exe
    !insertmacro RemoveProgram estaminet-cli.exe
    SetOutPath "$INSTDIR\Estaminet licences"
    File "${LICENCES}/*.txt"
    SetOutPath $INSTDIR
    File "${PROGRAMS}/estaminet.exe" "${PROGRAMS}/estaminet-cli.exe"
    WriteUninstaller "$INSTDIR\uninstall-estaminet.exe"
    CreateShortcut "$SMPROGRAMS\Estaminet.lnk" "$INSTDIR\estaminet.exe"

    !insertmacro WriteClass .estaminet ${GAME_TYPE}
    !insertmacro WriteClass ${GAME_TYPE} $(GameType)
    !insertmacro WriteClass "${GAME_TYPE}\DefaultIcon" "$INSTDIR\estaminet.exe,0"
    !insertmacro WriteClass "${GAME_TYPE}\shell\open\command" '"$INSTDIR\estaminet.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName Estaminet
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\estaminet.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Estaminet authors"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-estaminet.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Only what was installed goes, since the folder may hold other things.
Section Uninstall
    !insertmacro RemoveProgram estaminet.exe
    !insertmacro RemoveProgram estaminet-cli.exe
    Delete "$INSTDIR\Estaminet licences\*.txt"
    RMDir "$INSTDIR\Estaminet licences"
    Delete "$INSTDIR\uninstall-estaminet.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Estaminet.lnk"
    !insertmacro DeleteClass .estaminet
    !insertmacro DeleteClass ${GAME_TYPE}
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
SectionEnd
