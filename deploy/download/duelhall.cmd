@echo off
rem A double-click serves the site and opens it. With arguments, this is the "duelhall" command of the manual.
setlocal
if not exist "%~dp0runtime\node.exe" goto zipped
if not exist "%~dp0app\dist\server\cli.js" goto zipped
set DUELHALL_DOWNLOAD=1
if "%~1"=="" goto open
"%~dp0runtime\node.exe" "%~dp0app\dist\server\cli.js" %*
exit /b %errorlevel%

:open
title duelhall
"%~dp0runtime\node.exe" "%~dp0app\dist\server\cli.js" @FLAG@
rem The window stays, so that the cause can be read.
if errorlevel 1 goto failed
exit /b 0

:zipped
chcp 65001 >nul
echo Unzip the download first: right-click it, and choose Extract All.
echo Then double-click this file in the new folder.
echo.
echo 请先解压：右键点击压缩包，选择“全部解压缩”，
echo 再在新文件夹里双击这个文件。

:failed
echo.
pause
exit /b 1
