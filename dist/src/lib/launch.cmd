@echo off
rem How Java is started, for both sps.cmd in a checkout and bin\sps.cmd in the archive. launch.sh explains the steps.
rem   launch find    sets SPS_JAVA, and SPS_COMMAND to the command among the arguments in SPS_WORDS
rem   launch check   fails if that Java is too old
rem   launch tune    sets SPS_TUNING, the options with which to start SPS_JAR for the command SPS_COMMAND
goto %1

:find
set "SPS_COMMAND="
rem A batch file would cut a value such as script:rock,paper at its comma.
call :find_command %SPS_WORDS:,=_%
set "SPS_JAVA="
if defined JAVA_HOME set "SPS_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "SPS_JAVA=%%~$PATH:J"
if exist "%SPS_JAVA%" exit /b 0
echo sps: Java 17 or later is needed, and was not found. Install it, or set JAVA_HOME.>&2
exit /b 1

:find_command
set "SPS_WORD=%~1"
if not defined SPS_WORD exit /b
shift
if "%SPS_WORD%"=="--plain" goto find_command
if "%SPS_WORD%"=="--prove" goto find_command
if "%SPS_WORD:~0,5%"=="--no-" goto find_command
if not "%SPS_WORD:~0,2%"=="--" set "SPS_COMMAND=%SPS_WORD%"
if defined SPS_COMMAND exit /b
shift
goto find_command

:check
set "SPS_VERSION=17"
call :ask_version 2>nul
for /f "delims=.-+" %%A in ("%SPS_VERSION%") do set "SPS_MAJOR=%%A"
if %SPS_MAJOR% geq 17 exit /b 0
echo sps: Java 17 or later is needed, and "%SPS_JAVA%" is %SPS_VERSION%. Install a newer one, or set JAVA_HOME.>&2
exit /b 1

:ask_version
set "SPS_SAID=%TEMP%\sps-java-%RANDOM%.txt"
"%SPS_JAVA%" -version <nul 2>"%SPS_SAID%"
if not exist "%SPS_SAID%" exit /b
for /f "usebackq tokens=2,3" %%A in ("%SPS_SAID%") do if "%%A"=="version" set "SPS_VERSION=%%~B"
del "%SPS_SAID%"
exit /b

:tune
set "SPS_TUNING=-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dsun.reflect.inflationThreshold=1000"
if "%SPS_COMMAND%"=="tournament" set "SPS_TUNING=-XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=80"
rem Always in the user's own folder, since a batch file cannot ask whether the install is read-only.
set "SPS_CACHE=%LOCALAPPDATA%\sps"
for %%F in ("%SPS_JAR%") do set "SPS_NAME=%%~nF"
for %%F in ("%SPS_JAR%") do set "SPS_THIS_JAR=%%~fF %%~zF %%~tF"
for %%F in ("%SPS_JAVA%") do set "SPS_THIS_JAVA=%%~fF %%~zF %%~tF"
set "SPS_CLASSES=%SPS_CACHE%\%SPS_NAME%.jsa"
set "SPS_MAKERS=%SPS_THIS_JAR% %SPS_THIS_JAVA%"
if not exist "%SPS_CLASSES%" goto renew_classes
call :read_note for 2>nul
set "SPS_NOTED=%SPS_NOTE%"
if "%SPS_NOTED%"=="%SPS_MAKERS%" goto use_classes
rem A note loses the letters that the console's code page lacks, so it is held against one that has lost them too.
call :write_note now 2>nul
call :read_note now 2>nul
if defined SPS_NOTE if "%SPS_NOTED%"=="%SPS_NOTE%" goto use_classes
:renew_classes
call :check
if errorlevel 1 exit /b 1
call :save_classes <nul >nul 2>nul
:use_classes
set "SPS_SIZE=0"
if exist "%SPS_CLASSES%" for %%F in ("%SPS_CLASSES%") do set "SPS_SIZE=%%~zF"
if not "%SPS_SIZE%"=="0" set SPS_TUNING=%SPS_TUNING% "-XX:SharedArchiveFile=%SPS_CLASSES%" -Xlog:disable
exit /b 0

:save_classes
if not exist "%SPS_CACHE%" mkdir "%SPS_CACHE%"
if exist "%SPS_CLASSES%" del /f "%SPS_CLASSES%"
"%SPS_JAVA%" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%SPS_CLASSES%.list" -Dsps.rehearsal=true -jar "%SPS_JAR%" --no-save
if errorlevel 1 exit /b
"%SPS_JAVA%" -Xshare:dump "-XX:SharedClassListFile=%SPS_CLASSES%.list" "-XX:SharedArchiveFile=%SPS_CLASSES%" -cp "%SPS_JAR%"
del "%SPS_CLASSES%.list"
if not exist "%SPS_CLASSES%" type nul >"%SPS_CLASSES%"
call :write_note for
exit /b

:write_note
echo "%SPS_MAKERS%">"%SPS_CLASSES%.%1"
exit /b

:read_note
set "SPS_NOTE="
if exist "%SPS_CLASSES%.%1" for /f "usebackq delims=" %%L in ("%SPS_CLASSES%.%1") do set "SPS_NOTE=%%~L"
exit /b
