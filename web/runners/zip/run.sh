#!/bin/sh
# Runs a program on every input here and writes results.txt for the Circlework page.
kit=$(dirname "$0")
program=$(command -v "$1" 2>/dev/null)
case $#:$1 in *.cpp | *.pas | *.java | 1:python | 1:python3 | 1:java) program= ;; esac
if [ ! -x "$program" ]; then
  echo "No program to run. Compile it first, and try: sh run.sh ./a.out   or: sh run.sh python3 solution.py" >&2
  exit 2
fi

if timeout 9 true 2>/dev/null; then
  timed=timed
  guarded() { timeout {seconds} "$@"; }
elif perl -e 1 2>/dev/null; then
  timed=timed
  guarded() { perl -e 'alarm {seconds}; exec {$ARGV[0]} @ARGV' -- "$@"; }
else
  timed=
  guarded() { "$@"; }
fi

output=$kit/output.tmp
errors=$kit/errors.tmp
size() { echo $(($(wc -c <"$1"))); }

# Into new files, as a pipe would stay open for as long as any child of the program lives.
run() {
  rm -f "$output" "$errors"
  (
    ulimit -f 200000
    ulimit -s 262144
    guarded "$@" <"$input" >"$output" 2>"$errors"
    exit $?
  ) 2>/dev/null
  status=$?
  case $timed$status in timed124 | timed142 | timed143) status=stopped ;; esac
  [ "$(size "$output")" -gt {limit} ] && status=flood
}

{
  echo "@circlework results {heading} $timed"
  for folder in tests small layouts; do
    for input in "$kit/$folder"/*.in; do
      [ -f "$input" ] || continue
      run "$@"
      # A cold start or a busy moment is not the program's fault.
      [ $status = stopped ] && run "$@"
      # So that a mistyped name is seen at once.
      case $status:$input in 0:*) ;; */tests/001.in) head -c {kept} "$errors" >&2 ;; esac
      echo "@circlework input"
      cat "$input"
      echo "@circlework output"
      head -c {limit} "$output"
      if [ $status != 0 ] || [ ! -s "$output" ]; then
        printf '\n@circlework error\n'
        if [ "$(size "$errors")" -gt $((2 * {kept})) ]; then
          head -c {kept} "$errors"
          printf '\n...\n'
          tail -c {kept} "$errors"
        else
          cat "$errors"
        fi
      fi
      printf '\n@circlework status %s\n' $status
      printf . >&2
      case $status in stopped | flood) break ;; esac
    done
  done
  echo "@circlework end"
} >"$kit/results.txt" || exit 2
rm -f "$output" "$errors"
printf '\nDone. Open %s on the Circlework page.\nГотово. Откройте этот файл на странице Circlework.\n' "$kit/results.txt"
