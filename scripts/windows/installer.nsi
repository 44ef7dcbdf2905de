; Installs Sova for the current user. build.mjs defines VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sova"
!define PATCH_TYPE "Sova.Patch"
!define WEBVIEW2_KEY "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define WEBVIEW2_PAGE "https://developer.microsoft.com/microsoft-edge/webview2/"

Name "Sova"
BrandingText "Sova ${VERSION}"
OutFile "${OUTPUT}"
; Not $LOCALAPPDATA\Sova, which holds the user's settings and backups.
InstallDir "$LOCALAPPDATA\Programs\Sova"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "sidebar.bmp"
; NSIS's own Ukrainian for this page is misspelt.
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(WhereTo)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sova-app.exe"
; The finish page has one spare tick box, which it calls "show readme".
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkIsKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Ukrainian

LangString WhereTo ${LANG_ENGLISH} "Sova will be installed in this folder, for your account only."
LangString WhereTo ${LANG_UKRAINIAN} "Sova буде встановлено в цю теку, лише для вашого облікового запису."
LangString DesktopShortcut ${LANG_ENGLISH} "Put a shortcut on the desktop"
LangString DesktopShortcut ${LANG_UKRAINIAN} "Створити ярлик на робочому столі"
LangString PatchName ${LANG_ENGLISH} "Sova translation"
LangString PatchName ${LANG_UKRAINIAN} "Переклад Sova"
LangString WorkIsKept ${LANG_ENGLISH} "Sova will be removed. Your projects, settings and backups are kept, \
  and so are the translations installed in your games."
LangString WorkIsKept ${LANG_UKRAINIAN} "Sova буде видалено. Ваші проєкти, налаштування й резервні копії \
  залишаться, як і переклади, встановлені в іграх."
LangString StillRunning ${LANG_ENGLISH} "Sova is running. Close it, then try again."
LangString StillRunning ${LANG_UKRAINIAN} "Sova зараз працює. Закрийте її та повторіть спробу."
LangString NoWebView2 ${LANG_ENGLISH} "Sova's window needs Microsoft Edge WebView2 Runtime, which this computer \
  does not have. It is free:$\n$\n${WEBVIEW2_PAGE}$\n$\nOpen that page now?"
LangString NoWebView2 ${LANG_UKRAINIAN} "Для вікна Sova потрібен Microsoft Edge WebView2 Runtime, якого немає на \
  цьому комп’ютері. Він безкоштовний:$\n$\n${WEBVIEW2_PAGE}$\n$\nВідкрити цю сторінку зараз?"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sova"
VIAddVersionKey /LANG=0 FileDescription "Sova setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program cannot be replaced or deleted, and stopping halfway would leave a mix of two versions.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      Abort "$(StillRunning)"
    ${EndIf}
  ${Loop}
!macroend

Function AddDesktopShortcut
  CreateShortcut "$DESKTOP\Sova.lnk" "$INSTDIR\sova-app.exe"
FunctionEnd

; The runtime records its version for the machine or for the user, and may leave 0.0.0.0 when it is removed.
Function OfferWebView2
  ReadRegStr $0 HKLM "Software\WOW6432Node\${WEBVIEW2_KEY}" "pv"
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ReadRegStr $0 HKCU "Software\${WEBVIEW2_KEY}" "pv"
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONINFORMATION "$(NoWebView2)" /SD IDNO IDYES`
      ExecShell open "${WEBVIEW2_PAGE}"
    ${EndIf}
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed sova-app.exe
  !insertmacro WaitUntilClosed sova.exe
  SetOutPath "$INSTDIR"
  File "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sova.lnk" "$INSTDIR\sova-app.exe"

  WriteRegStr HKCU "Software\Classes\.sova" "" "${PATCH_TYPE}"
  WriteRegStr HKCU "Software\Classes\${PATCH_TYPE}" "" "$(PatchName)"
  WriteRegStr HKCU "Software\Classes\${PATCH_TYPE}\DefaultIcon" "" "$INSTDIR\sova-app.exe,0"
  WriteRegStr HKCU "Software\Classes\${PATCH_TYPE}\shell\open\command" "" '"$INSTDIR\sova-app.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Sova"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\sova-app.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0

  Call OfferWebView2
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed sova-app.exe
  !insertmacro WaitUntilClosed sova.exe
  Delete "$SMPROGRAMS\Sova.lnk"
  Delete "$DESKTOP\Sova.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.sova" ""
  ${If} $0 == "${PATCH_TYPE}"
    DeleteRegKey HKCU "Software\Classes\.sova"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${PATCH_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}

  ; File by file, because the user may keep things of their own in this folder.
  Delete "$INSTDIR\sova-app.exe"
  Delete "$INSTDIR\sova.exe"
  Delete "$INSTDIR\sova-installer.exe"
  Delete "$INSTDIR\sova-installer"
  Delete "$INSTDIR\WebView2Loader.dll"
  Delete "$INSTDIR\Fonts-LICENSE.txt"
  Delete "$INSTDIR\Inter-LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
