@echo off
rem Plays from the unpacked archive.
setlocal
set "SPS_COMMAND=%~1"
set "SPS_JAR=%~dp0..\lib\sps-cli.jar"
if "%SPS_COMMAND%"=="gui" set "SPS_JAR=%~dp0..\lib\sps-swing.jar"
call "%~dp0..\lib\launch.cmd" find
if errorlevel 1 exit /b 1
call "%~dp0..\lib\launch.cmd" tune
if errorlevel 1 exit /b 1
"%SPS_JAVA%" %SPS_TUNING% -jar "%SPS_JAR%" %*
exit /b %ERRORLEVEL%
