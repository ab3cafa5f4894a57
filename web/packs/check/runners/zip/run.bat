@echo off
rem Compiles a program, runs it on every input here, and writes results.txt for the Circlework page.
setlocal
set "kit=%~dp0"
set "scratch=%TEMP%\circlework-%RANDOM%%RANDOM%"
set "results=%scratch%\results.txt"
if "%~1"=="" goto usage
if exist "%~1" goto found
if exist "%~1.exe" goto found
where "%~1" >nul 2>nul
if errorlevel 1 goto usage

:found
set dialect=
for %%x in (cpp pas java py) do if /i "%~x1"==".%%x" set dialect=%%x
for %%x in (cc cxx) do if /i "%~x1"==".%%x" set dialect=cpp
if defined dialect goto begin
if not exist "%~1" goto begin
rem Windows would open any other file in an editor, once for each test.
for %%x in ("" ".exe" ".com" ".bat" ".cmd") do if /i "%~x1"==%%x goto begin
goto usage

:begin
if exist "%kit%results.txt" del "%kit%results.txt"
mkdir "%scratch%\work"
if not exist "%scratch%\work" goto fail
>"%scratch%\limits" echo {compileSeconds} {compilerMemoryKb} {compilerDiskKb}
set "unasked=-NoProfile -NonInteractive -ExecutionPolicy Bypass"
start "" /b powershell %unasked% -File "%kit%tools\watch.ps1" "%scratch%" <nul >nul 2>nul
for /l %%i in (1,1,10) do if not exist "%scratch%\watching" ping -n 2 127.0.0.1 >nul
set timed=
if exist "%scratch%\watching" set timed=timed
if not defined timed echo PowerShell did not start, so time and memory are not limited.
if not defined timed echo If the program does not end, press Ctrl+C and answer N.
>"%results%" echo @circlework results {heading} %timed%

rem Each run writes to new files, as an antivirus or a process that is ending may still hold the last ones.
set turn=0
set output=
set "errors=%scratch%\errors"
set program=%*
set "source=%~f1"
set status=0
if defined dialect call "%kit%tools\compile.bat" "%~f1"
if %status%==missing goto fail
if not %status%==0 goto refused

>"%scratch%\limits" echo {seconds} {memoryKb} {diskKb}
for %%d in (tests small layouts) do (
  set status=0
  for /f %%f in ('dir /b /on "%kit%%%d"') do call :run %%d\%%f
)
goto done

:refused
type "%errors%"
>>"%results%" echo @circlework compiler
>>"%results%" echo %compiler%
>>"%results%" echo @circlework source
>>"%results%" type "%source%"
>>"%results%" echo.
call :errors
>>"%results%" echo @circlework status %status%

:done
>>"%results%" echo @circlework end
copy /b /y "%results%" "%kit%results.txt" >nul
if not exist "%kit%results.txt" goto fail
rmdir /s /q "%scratch%"
echo Done. Open results.txt on the Circlework page.
rem After a drop, the window would close before this could be read.
timeout /t 20 2>nul
exit /b 0

:run
for %%s in (stopped flood memory disk interrupted) do if %status%==%%s exit /b
call :once %1
rem An antivirus can hold up a new program for seconds.
if %status%%timed%==stoppedtimed call :once %1
>>"%results%" echo @circlework input
>>"%results%" type "%kit%%1"
>>"%results%" echo @circlework output
if not %status%==flood >>"%results%" type "%output%"
>>"%results%" echo.
if not %status%==0 call :errors
>>"%results%" echo @circlework status %status%
exit /b

:once
if defined output del "%output%" "%errors%" 2>nul
set /a turn+=1
set "output=%scratch%\output%turn%"
set "errors=%scratch%\errors%turn%"
if defined dialect pushd "%scratch%\work"
call %program% <"%kit%%1" >"%output%" 2>"%errors%"
set status=%errorlevel%
if defined dialect popd
rem Ctrl+C, which stands for the time limit only where nothing else does.
if %status%%timed%==-1073741510timed set status=interrupted
if %status%==-1073741510 set status=stopped
if exist "%scratch%\reason" set /p status=<"%scratch%\reason"
if exist "%scratch%\reason" del "%scratch%\reason"
for %%o in ("%output%") do if %%~zo gtr {limit} set status=flood
rmdir /s /q "%scratch%\work"
mkdir "%scratch%\work"
exit /b

:errors
>>"%results%" echo @circlework error
for %%e in ("%errors%") do set size=%%~ze
rem There is no way to copy part of a file, so a very long one leaves only its first line.
if %size% leq 60000 >>"%results%" type "%errors%"
if %size% gtr 60000 set /p first_error_line=<"%errors%"
if %size% gtr 60000 >>"%results%" set first_error_line
>>"%results%" echo.
exit /b

:usage
echo No program to run. Drop a .cpp, .py, .pas, .java or .exe file on run.bat, or try: run.bat solution.cpp

:fail
if exist "%scratch%" rmdir /s /q "%scratch%"
pause
exit /b 2
