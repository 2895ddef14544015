@echo off
rem Plays from the unpacked archive.
setlocal
set "SPS_COMMAND=%~1"
set "SPS_JAR=%~dp0..\lib\sps-cli.jar"
if "%SPS_COMMAND%"=="gui" set "SPS_JAR=%~dp0..\lib\sps-swing.jar"
set "SPS_LAUNCH=%~dp0..\lib\launch.cmd"
rem A call expands its line twice, so a path with a percent sign or a caret must wait for the second time.
call "%%SPS_LAUNCH%%" find
if errorlevel 1 exit /b 1
call "%%SPS_LAUNCH%%" tune
if errorlevel 1 exit /b 1
"%SPS_JAVA%" %SPS_TUNING% -jar "%SPS_JAR%" %*
exit /b %ERRORLEVEL%
