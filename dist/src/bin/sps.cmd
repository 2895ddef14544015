@echo off
rem Plays from the unpacked archive.
setlocal
rem The first word only keeps the variable from being empty.
set SPS_WORDS=--plain %*
set "SPS_LIB=%~dp0..\lib"
call :launch find
if errorlevel 1 exit /b 1
set "SPS_JAR=%~dp0..\lib\sps-cli.jar"
if "%SPS_COMMAND%"=="gui" set "SPS_JAR=%~dp0..\lib\sps-swing.jar"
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
