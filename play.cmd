@echo off
rem Runs ./play under MSYS2, which brings bash, the compiler and the libraries.
setlocal
if not defined MSYS2_ROOT set "MSYS2_ROOT=%SystemDrive%\msys64"
if exist "%MSYS2_ROOT%\usr\bin\bash.exe" goto run

echo Installing what is needed to build: MSYS2, in "%MSYS2_ROOT%" 1>&2
winget install --id MSYS2.MSYS2 --exact --location "%MSYS2_ROOT%"
if exist "%MSYS2_ROOT%\usr\bin\bash.exe" goto run
echo play: install MSYS2 from https://www.msys2.org, or set MSYS2_ROOT to where it is 1>&2
exit /b 1

:run
set MSYSTEM=UCRT64
rem Stay in this folder, and keep the PATH, which may hold ffmpeg.
set CHERE_INVOKING=1
set MSYS2_PATH_TYPE=inherit
set "script=%~dp0play"
"%MSYS2_ROOT%\usr\bin\bash.exe" --login "%script:\=/%" %*
exit /b %errorlevel%
