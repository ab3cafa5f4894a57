# Part of run.bat: ends whatever it has started that passes the limits in the file "limits", and
# writes which limit into the file "reason". It is written for PowerShell 2, which Windows 7 has.
param($scratch)

$own = Get-WmiObject Win32_Process | Where-Object { $_.ProcessId -eq $PID }
$batch = $own.ParentProcessId

# Only those that are younger than their parent, since Windows gives an id again once it is free.
function Get-Family($head, $all) {
  $head
  $all |
    Where-Object { $_.ParentProcessId -eq $head.ProcessId -and $_.CreationDate -ge $head.CreationDate } |
    ForEach-Object { Get-Family $_ $all }
}

function Get-Sum($items, $property) {
  [double]($items | Measure-Object $property -Sum).Sum
}

# By process id: its processor time at the last look, and how long it has slept.
$lastSeconds = @{}
$idleSeconds = @{}
$pause = 0.2

Set-Content (Join-Path $scratch 'watching') ''
while ((Test-Path -LiteralPath $scratch) -and (Get-Process -Id $batch -ErrorAction SilentlyContinue)) {
  Start-Sleep -Milliseconds (1000 * $pause)
  $all = @(Get-WmiObject Win32_Process)
  $started = @($all | Where-Object {
    $_.ParentProcessId -eq $batch -and $_.CreationDate -gt $own.CreationDate -and
    $_.Name -notmatch '^(ping|timeout|conhost)\.exe$'
  })
  $limits = "$(Get-Content -LiteralPath (Join-Path $scratch 'limits'))".Trim().Split(' ')
  if ($limits.Length -ne 3) { continue }
  foreach ($head in $started) {
    $family = @(Get-Family $head $all)
    $key = "$($head.ProcessId) $($head.CreationDate)"
    $seconds = ((Get-Sum $family UserModeTime) + (Get-Sum $family KernelModeTime)) / 1e7
    if ($lastSeconds[$key] -eq $seconds) { $idleSeconds[$key] += $pause }
    $lastSeconds[$key] = $seconds
    $files = @(Get-ChildItem -LiteralPath $scratch -Recurse | Where-Object { -not $_.PSIsContainer })
    # A folder's list has the old size of a file that is still open.
    $files | ForEach-Object { $_.Refresh() }

    $reason = $null
    if ($seconds + $idleSeconds[$key] -gt [double]$limits[0]) { $reason = 'stopped' }
    if ((Get-Sum $family WorkingSetSize) -gt 1024 * [double]$limits[1]) { $reason = 'memory' }
    if ((Get-Sum $files Length) -gt 1024 * [double]$limits[2]) { $reason = 'disk' }
    # One that has ended meanwhile must not leave its reason to the next.
    if (-not $reason -or -not (Get-Process -Id $head.ProcessId -ErrorAction SilentlyContinue)) { continue }
    Set-Content (Join-Path $scratch 'reason') $reason
    $family | ForEach-Object { Stop-Process -Id $_.ProcessId -Force -ErrorAction SilentlyContinue }
  }
}
