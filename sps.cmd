@echo off
rem Plays from a checkout, building first if anything has changed.
setlocal
rem The first word only keeps the variable from being empty.
set SPS_WORDS=--plain %*
set "SPS_ROOT=%~dp0"
set "SPS_LIB=%SPS_ROOT%dist\src\lib"
call :launch find
if errorlevel 1 exit /b 1
set "SPS_MODULE=sps-cli"
if "%SPS_COMMAND%"=="gui" set "SPS_MODULE=sps-swing"
set "SPS_TARGET=%SPS_ROOT%%SPS_MODULE%\target"
set "SPS_JAR=%SPS_TARGET%\%SPS_MODULE%.jar"
set "SPS_STAMP=%SPS_TARGET%\launcher.stamp"

if not exist "%SPS_JAR%" goto build
"%SPS_JAVA%" -XX:TieredStopAtLevel=1 -cp "%SPS_TARGET%\launcher" Unchanged "%SPS_ROOT%." %SPS_MODULE% <nul >nul 2>nul
if not errorlevel 1 goto play

:build
call :launch check
if errorlevel 1 exit /b 1
rem Dated before the build, so that an edit made during it is seen next time.
call :date_the_build 2>nul
if not exist "%SPS_STAMP%.new" goto read_only
set "SPS_MAVEN="
for %%M in (mvn.cmd) do set "SPS_MAVEN=%%~$PATH:M"
if not defined SPS_MAVEN goto no_maven
echo sps: building %SPS_MODULE%; this takes a moment...>&2
pushd "%SPS_ROOT%"
call mvn.cmd -B -q -Pquick -pl %SPS_MODULE% -am package <nul >"%SPS_TARGET%\launcher.log" 2>&1
set "SPS_BUILT=%ERRORLEVEL%"
popd
if not "%SPS_BUILT%"=="0" goto failed
"%SPS_JAVA%" -m jdk.compiler/com.sun.tools.javac.Main --release 17 -d "%SPS_TARGET%\launcher" "%SPS_ROOT%dist\src\checkout\Unchanged.java" <nul >nul
move /y "%SPS_STAMP%.new" "%SPS_STAMP%" >nul

:play
call :launch tune
if errorlevel 1 exit /b 1
"%SPS_JAVA%" %SPS_TUNING% -jar "%SPS_JAR%" %*
exit /b %ERRORLEVEL%

rem A call expands its line twice, which would spoil a path with a percent sign or a caret.
:launch
pushd "%SPS_LIB%"
call .\launch.cmd %1
set "SPS_STATUS=%ERRORLEVEL%"
popd
exit /b %SPS_STATUS%

:date_the_build
if not exist "%SPS_TARGET%" mkdir "%SPS_TARGET%"
echo built>"%SPS_STAMP%.new"
exit /b

:read_only
echo sps: The game must be built first, and "%SPS_ROOT%" is read-only. Copy it to a folder of your own.>&2
exit /b 1

:no_maven
echo sps: Maven is needed to build the game, and 'mvn' was not found.>&2
exit /b 1

:failed
type "%SPS_TARGET%\launcher.log" >&2
echo sps: The build failed.>&2
exit /b 1
