@echo off
rem Runs a program on every input here and writes results.txt for the Circlework page.
setlocal
if "%~1"=="" goto usage
if not exist "%~1" if not exist "%~1.exe" where "%~1" >nul 2>nul || goto usage
set program=%*
rem Windows would open a source file in an editor, once for each test.
if /i "%~x1"==".py" goto python
if not exist "%~1" goto start
for %%x in ("" ".exe" ".com" ".bat" ".cmd") do if /i "%~x1"==%%x goto start
goto usage

:python
set program=python %*
where py >nul 2>nul && set program=py %*

:start
set "results=%~dp0results.txt"
set "output=%~dp0output.tmp"
set "errors=%~dp0errors.tmp"
echo If the program does not end, press Ctrl+C and answer N.
>"%results%" echo @circlework results {heading}
for %%d in (tests small layouts) do (
  set status=0
  for /f %%f in ('dir /b /on "%~dp0%%d"') do call :run "%~dp0%%d\%%f"
)
>>"%results%" echo @circlework end
del "%output%" "%errors%"
echo Done. Open results.txt on the Circlework page.
exit /b 0

:run
if %status%==stopped exit /b
if %status%==flood exit /b
call %program% <%1 >"%output%" 2>"%errors%"
set status=%errorlevel%
if %status%==-1073741510 set status=stopped
for %%o in ("%output%") do if %%~zo gtr {limit} set status=flood
>>"%results%" echo @circlework input
>>"%results%" type %1
>>"%results%" echo @circlework output
if not %status%==flood >>"%results%" type "%output%"
>>"%results%" echo.
if not %status%==0 call :errors
>>"%results%" echo @circlework status %status%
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
echo No program to run. Compile it first, and try: run.bat solution.exe   or: run.bat python solution.py
pause
exit /b 2
