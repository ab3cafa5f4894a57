#!/bin/sh
# Runs a program on every input here and writes results.txt for the Circlework page.
kit=$(dirname "$0")
if [ ! -x "$(command -v "$1" 2>/dev/null)" ]; then
  echo "No program to run. Try: sh run.sh ./a.out   or: sh run.sh python3 solution.py" >&2
  exit 2
fi

# Time is not scored, but a program that does not end is stopped.
guarded() {
  if command -v timeout >/dev/null; then timeout 10 "$@"
  elif command -v perl >/dev/null; then perl -e 'alarm 10; exec {$ARGV[0]} @ARGV' -- "$@"
  else "$@"; fi
}

{
  echo "@circlework results {heading}"
  for folder in tests small; do
    for input in "$kit/$folder"/*.in; do
      { guarded "$@" <"$input"; echo $? >"$kit/status.tmp"; } 2>/dev/null |
        head -c $(({limit} + 1)) >"$kit/output.tmp"
      read -r status <"$kit/status.tmp"
      case $status in 124 | 142 | 143) status=stopped ;; esac
      [ $(($(wc -c <"$kit/output.tmp"))) -gt {limit} ] && status=flood
      echo "@circlework input"
      cat "$input"
      echo "@circlework output"
      cat "$kit/output.tmp"
      printf '\n@circlework status %s\n' "$status"
      printf . >&2
      case $status in stopped | flood) break ;; esac
    done
  done
  echo "@circlework end"
} >"$kit/results.txt" || exit 2
rm -f "$kit/status.tmp" "$kit/output.tmp"
printf '\nDone. Open %s on the Circlework page.\nГотово. Откройте этот файл на странице Circlework.\n' "$kit/results.txt"
