@echo off
rem Part of run.bat: builds a source file as "circlework judge" does, and sets program and status.
rem The file is copied first, since some compilers cannot open a name with Russian letters.
copy /b /y %1 "%scratch%\solution.%dialect%" >nul
rem This keeps a file's own bytes, unless it is in UTF-16, which no compiler reads.
if not %dialect%==py if not %dialect%==java type %1 >"%scratch%\solution.%dialect%"
pushd "%scratch%"
set program="%scratch%\solution.exe"
set status=1
call :%dialect%
popd
exit /b

:cpp
set compiler=g++
rem Dev-C++ and Code::Blocks bring a g++, and do not put it on PATH.
call :look "%ProgramFiles%\CodeBlocks\MinGW\bin"
call :look "%ProgramFiles(x86)%\CodeBlocks\MinGW\bin"
call :look "%ProgramFiles(x86)%\Embarcadero\Dev-Cpp\TDM-GCC-64\bin"
call :look "%ProgramFiles(x86)%\Dev-Cpp\MinGW64\bin"
call g++ --version >nul 2>nul
if errorlevel 1 goto missing
type nul >empty.cpp
set standard=
for %%s in ({gccStandards}) do if not defined standard call :try_standard %%s
set "arguments=-w {gccFlags} solution.cpp -o solution.exe -static -Wl,--stack,{stackBytes}"
set "command=g++ -std=%standard% %arguments%"
call :attempt
set "command=g++ -std={olderStandard} %arguments%"
goto attempt

:try_standard
call g++ -std=%1 -E empty.cpp >nul 2>nul
if not errorlevel 1 set standard=%1
exit /b

:look
if exist "%~1\g++.exe" set "PATH=%PATH%;%~1"
exit /b

:pas
set compiler=fpc
call fpc -iV >nul 2>nul
if errorlevel 1 goto missing
for %%m in ({pascalModes}) do (
  set "command=fpc -M%%m {pascalFlags} solution.pas"
  call :attempt
)
exit /b

:py
set compiler=python
call py --version >nul 2>nul
if not errorlevel 1 set compiler=py
call %compiler% --version >nul 2>nul
if errorlevel 1 goto missing
call %compiler% "%~dp0as_utf8.py"
set program=%compiler% -X utf8 "%scratch%\solution.py"
set status=0
exit /b

:java
set compiler=javac
call javac -version >nul 2>nul
if errorlevel 1 goto missing
copy /b "%~dp0AsUtf8.java" . >nul
call javac AsUtf8.java
call java -cp . AsUtf8 solution.java
del AsUtf8.class
rem A first try tells the public class, whose name the file must have.
call javac -J-Duser.language=en -encoding UTF-8 -d . solution.java >messages 2>&1
set name=solution.java
for /f "tokens=14" %%n in ('find "should be declared in a file named" ^<messages') do set "name=%%n"
ren solution.java "%name%"
set "command=javac -encoding UTF-8 -d . %name%"
call :attempt
if not %status%==0 exit /b
set main=
for /f "delims=" %%c in ('findstr /s /m /l /c:"([Ljava/lang/String;)V" *.class') do set "main=%%c"
if not defined main goto missing
set "main=%main:.class=%"
set program=java {javaFlags} -cp "%scratch%" %main:\=.%
exit /b

:attempt
rem The first failure's messages are kept. After a limit, no other dialect is tried.
for %%s in (0 stopped memory disk interrupted) do if %status%==%%s exit /b
set /a turn+=1
call %command% >messages%turn% 2>&1
set status=%errorlevel%
if %status%==-1073741510 set status=interrupted
if exist reason set /p status=<reason
if not exist errors copy /b messages%turn% errors >nul
exit /b

:missing
echo %compiler% is not installed, or is not on PATH. Compile the program yourself, and drop its .exe file on run.bat.
set status=missing
exit /b
