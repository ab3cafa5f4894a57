@echo off
rem Runs a program on every input here and writes results.txt for the Circlework page.
setlocal
if "%~1"=="" goto usage
if not exist "%~1" if not exist "%~1.exe" where "%~1" >nul 2>nul || goto usage
set program=%*
set "results=%~dp0results.txt"
set "output=%~dp0output.tmp"
echo If the program does not end, press Ctrl+C and answer N.
>"%results%" echo @circlework results {heading}
for %%d in (tests small) do (
  set status=0
  for /f %%f in ('dir /b /on "%~dp0%%d"') do call :run "%~dp0%%d\%%f"
)
>>"%results%" echo @circlework end
del "%output%"
echo Done. Open results.txt on the Circlework page.
exit /b 0

:run
if %status%==stopped exit /b
if %status%==flood exit /b
call %program% <%1 >"%output%" 2>nul
set status=%errorlevel%
if %status%==-1073741510 set status=stopped
for %%o in ("%output%") do if %%~zo gtr {limit} set status=flood
>>"%results%" echo @circlework input
>>"%results%" type %1
>>"%results%" echo @circlework output
if not %status%==flood >>"%results%" type "%output%"
>>"%results%" echo.
>>"%results%" echo @circlework status %status%
exit /b

:usage
echo No program to run. Try: run.bat solution.exe   or: run.bat python solution.py
pause
exit /b 2
