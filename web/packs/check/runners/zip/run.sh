#!/bin/sh
# Compiles a program, runs it on every input here, and writes results.txt for the Circlework page.
kit=$(cd "$(dirname "$0")" && pwd)

refuse() {
  echo "$1" >&2
  exit 2
}

[ $# -gt 0 ] || refuse "No program to run. Try: sh run.sh solution.cpp"
rm -f "$kit/results.txt"
scratch=$(mktemp -d) || exit 2
build=$scratch/build
watcher=
trap 'kill -KILL $watcher 2>/dev/null; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

. "$kit/tools/limits.sh"
. "$kit/tools/compile.sh"

dialect=
[ $# = 1 ] && dialect=$(printf %s "${1##*.}" | tr '[:upper:]' '[:lower:]')
case $dialect in cc | cxx) dialect=cpp ;; esac
case $dialect in
  cpp | pas | java | py)
    [ -f "$1" ] || refuse "There is no file $1."
    compile "$1"
    set -- "$build/start"
    place=$scratch/run/work
    ;;
  *)
    program=$(command -v "$1" 2>/dev/null)
    case $#:$1 in 1:python | 1:python3) program= ;; esac
    [ -x "$program" ] || refuse "$1 is neither a program nor a .cpp, .py, .pas or .java file."
    status=0
    place=.
    ;;
esac

ends() {
  if [ "$(size "$1")" -gt $((2 * {kept})) ]; then
    head -c {kept} "$1"
    printf '\n...\n'
    tail -c {kept} "$1"
  else
    cat "$1"
  fi
}

run() {
  rm -rf "$folder"
  mkdir -p "$folder/work"
  limited {seconds} {memoryKb} {diskKb} "$@"
  [ "$(size "$folder/output")" -gt {limit} ] && status=flood
}

run_all() {
  folder=$scratch/run
  for kind in tests small layouts; do
    for input in "$kit/$kind"/*.in; do
      [ -f "$input" ] || continue
      run "$@"
      # It may have been waiting for something else on this machine.
      [ -n "$was_idle" ] && run "$@"
      # So that a mistyped name is seen at once.
      case $status:$input in 0:*) ;; */tests/001.in) head -c {kept} "$folder/errors" >&2 ;; esac
      echo "@circlework input"
      cat "$input"
      echo "@circlework output"
      head -c {limit} "$folder/output"
      if [ "$status" != 0 ] || [ ! -s "$folder/output" ]; then
        printf '\n@circlework error\n'
        ends "$folder/errors"
      fi
      printf '\n@circlework status %s\n' "$status"
      printf . >&2
      case $status in [a-z]*) break ;; esac
    done
  done
}

report_refusal() {
  ends "$scratch/messages" >&2
  printf '@circlework compiler\n%s\n@circlework source\n' "$compiler"
  head -c {limit} "$scratch/source"
  printf '\n@circlework error\n'
  ends "$scratch/messages"
  printf '\n@circlework status %s\n' "$status"
}

{
  echo "@circlework results {heading} timed"
  if [ "$status" = 0 ]; then run_all "$@"; else report_refusal; fi
  echo "@circlework end"
} >"$scratch/results.txt" && cp "$scratch/results.txt" "$kit" || exit 2
printf '\nDone. Open %s on the Circlework page.\n' "$kit/results.txt"
echo 'Готово. Откройте этот файл на странице Circlework.'
