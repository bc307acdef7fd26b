@echo off
rem Runs the Maven on PATH if it is 3.8.7 or later, and otherwise a pinned release from Apache's archive.
setlocal

for /f "usebackq eol=# tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do set "pinned_%%a=%%b"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "pinned_home=%MAVEN_USER_HOME%\wrapper\apache-maven-%pinned_version%"

rem Dev mode alone needs 3.9.
set least=30807
for %%a in (%*) do if "%%~a"=="quarkus:dev" set least=30900

set found=0
for /f "tokens=1-5 delims=.- " %%a in ('call mvn -B --version 2^>nul') do if "%%a %%b"=="Apache Maven" set /a "found=%%c*10000+%%d*100+%%e"
if %found% lss %least% goto pinned
call mvn %*
exit /b %errorlevel%

:pinned
set "maven=%pinned_home%\bin\mvn.cmd"
if exist "%maven%" goto run

echo Downloading Maven %pinned_version% 1>&2
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "work=%pinned_home%.%RANDOM%"
mkdir "%work%"
"%java%" "%~dp0.mvn\Download.java" "%pinned_url%.zip" "%pinned_zip_sha512%" "%work%\maven.zip"
if errorlevel 1 goto clean
pushd "%work%"
rem The jar tool, which some installers leave off PATH.
"%java%" -m jdk.jartool/sun.tools.jar.Main xf maven.zip && move "apache-maven-%pinned_version%" "%pinned_home%" >nul
popd
:clean
rmdir /s /q "%work%"
if not exist "%maven%" exit /b 1

:run
call "%maven%" %*
exit /b %errorlevel%
