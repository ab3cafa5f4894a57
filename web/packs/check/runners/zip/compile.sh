# Part of run.sh: makes $build/start from a source file, as `circlework judge` does, and sets $status.

# find_tool FLAG NAME... sets $tool to the first that works.
find_tool() {
  flag=$1
  shift
  for tool; do "$tool" "$flag" >/dev/null 2>&1 && return; done
  refuse "$1 is not installed, or is not on PATH."
}

# The first failure's messages are kept. After a limit, no other dialect is tried.
attempt() {
  case $status in 0 | [a-z]*) return ;; esac
  limited {compileSeconds} {compilerMemoryKb} {compilerDiskKb} "$@"
  [ -n "$was_idle" ] && status=interrupted
  [ -f "$scratch/messages" ] || cat "$build/output" "$build/errors" >"$scratch/messages"
}

starter() {
  printf '#!/bin/sh\nbuild=${0%%/*}\nexec %s\n' "$1" >"$build/start"
  chmod +x "$build/start"
}

build_cpp() {
  find_tool --version g++ clang++
  compiler=g++
  # On a Mac, g++ is another name for Clang.
  "$tool" --version | grep -q clang && compiler=clang++
  for standard in {gccStandards}; do
    "$tool" -std="$standard" -E -xc++ - </dev/null >/dev/null 2>&1 && break
  done
  stack=
  [ "$(uname)" = Darwin ] && stack=-Wl,-stack_size,{stackHex}
  cp -R "$kit/tools/gnu" "$build"
  cp "$1" "$build/solution.cpp"
  attempt "$tool" -w {gccFlags} -std="$standard" solution.cpp -o start $stack
  case $standard in *11 | *14) return ;; esac
  attempt "$tool" -w {gccFlags} -std={olderStandard} solution.cpp -o start $stack
}

build_pas() {
  find_tool -iV fpc
  compiler=fpc
  cp "$1" "$build/solution.pas"
  for mode in {pascalModes}; do attempt fpc -M"$mode" {pascalFlags} -ostart solution.pas; done
}

build_py() {
  find_tool --version python3 python py
  compiler=python
  cp "$1" "$build/solution.py"
  attempt "$tool" "$kit/tools/as_utf8.py"
  # A launcher such as pyenv's would spend the program's time on each test.
  PYTHON=$("$tool" -c 'import sys; print(sys.executable)')
  export PYTHON
  starter '"$PYTHON" -X utf8 "$build/solution.py"'
}

build_java() {
  find_tool -version javac
  compiler=javac
  cp "$1" "$build/Main.java"
  javac -d "$scratch" "$kit/tools/AsUtf8.java" && java -cp "$scratch" AsUtf8 "$build/Main.java"
  attempt javac -J-Duser.language=en -encoding UTF-8 -d . Main.java
  name=$(sed -n 's/.*should be declared in a file named \(.*\)\.java.*/\1/p' "$build/errors" | head -n 1)
  if [ -n "$name" ]; then
    rm "$scratch/messages"
    mv "$build/Main.java" "$build/$name.java"
    attempt javac -encoding UTF-8 -d . "$name.java"
  fi
  # The class that has main, with its package. The public one, if several do.
  mains=$(cd "$build" && find . -name '*.class' -exec grep -l "$(printf '\004main')" {} +)
  MAIN=$(printf '%s\n' "$mains" | grep "/${name:-Main}.class" || printf '%s\n' "$mains" | head -n 1)
  MAIN=$(printf %s "$MAIN" | sed 's/^..//; s/.class$//; s,/,.,g')
  export MAIN
  starter 'java {javaFlags} -cp "$build" "$MAIN"'
}

compile() {
  mkdir "$build"
  folder=$build place=$build input=/dev/null status=1
  # No compiler reads UTF-16. Any other file keeps its bytes.
  case $(od -An -tx1 -N2 <"$1" | tr -d ' ') in
    fffe | feff) iconv -f UTF-16 -t UTF-8 ;;
    *) cat ;;
  esac <"$1" >"$scratch/source"
  "build_$dialect" "$scratch/source"
}
