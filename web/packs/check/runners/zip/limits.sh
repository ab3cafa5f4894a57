# Part of run.sh: one run of a program or a compiler, held to its limits.

size() { echo $(($(wc -c <"$1"))); }
kilobytes_in() { du -sk "$1" 2>/dev/null | cut -f 1; }

# Linux shows whether a thread is awake only if each is listed.
threads=
[ "$(uname)" = Linux ] && threads=-L
processes() { ps -A $threads -o pid= -o ppid= -o rss= -o time= -o stat= 2>/dev/null; }

# Prints for a process and those below it: whole seconds of processor time, KB of memory,
# 1 if any is awake, and their ids.
usage() {
  processes | awk -v root="$1" '
    {
      parent[$1] = $2
      memory[$1] = $3
      count = split($4, parts, ":")
      seconds[$1] += parts[count] + 60 * parts[count - 1]
      if ($5 ~ /^[RDU]/) awake[$1] = 1
    }
    END {
      for (id in parent) {
        for (up = id; up != root && up > 1 && up in parent;) up = parent[up]
        if (up != root) continue
        time += seconds[id]
        kilobytes += memory[id]
        if (id in awake) any = 1
        ids = ids " " id
      }
      print int(time), kilobytes + 0, any + 0, root ids
    }'
}

# Time spent waiting for a processor is not counted, and time spent asleep is. Without ps, it all is.
watch() {
  idle_tenths=0
  while sleep 0.1; do
    read -r root <"$scratch/pid" || continue
    read -r seconds kilobytes is_awake ids <<USAGE
$(usage "$root")
USAGE
    idle_tenths=$((idle_tenths + 1 - is_awake))
    reason=
    [ $((10 * seconds + idle_tenths)) -ge $((10 * $1)) ] && reason=idle
    [ "$seconds" -ge "$1" ] && reason=stopped
    [ "$kilobytes" -gt "$2" ] && reason=memory
    [ "$(kilobytes_in "$folder")" -gt "$3" ] && reason=disk
    [ -n "$reason" ] || continue
    echo $reason >"$scratch/reason"
    kill -KILL $ids
    return
  done
}

# limited SECONDS MEMORY_KB DISK_KB COMMAND... runs it in $place on $input, and sets $status.
# Its streams are files in $folder, as a pipe would stay open for as long as any child lives.
limited() {
  rm -f "$scratch/pid" "$scratch/reason"
  watch "$1" "$2" "$3" >/dev/null 2>&1 &
  watcher=$!
  most_disk=$3
  shift 3
  {
    (
      ulimit -c 0
      ulimit -f $((2 * most_disk + 2048))
      ulimit -s {stackKb} || ulimit -s "$(ulimit -H -s)"
      cd "$place" || exit
      export TMPDIR="$folder" LANGUAGE=C
      exec sh -c 'echo $$ >"$0"; exec "$@"' "$scratch/pid" "$@" \
        <"$input" >"$folder/output" 2>"$folder/errors"
    )
    status=$?
    # A shell that has only just forked can lose any other signal.
    kill -KILL $watcher
    wait $watcher
  } 2>/dev/null
  watcher=
  # A program that ended by itself was not stopped, whatever the watcher saw afterwards.
  [ "$status" = 137 ] && [ -s "$scratch/reason" ] && read -r status <"$scratch/reason"
  # 128 and a signal: one that a person or the system sends, or that of too large a file.
  case $status in 129 | 130 | 137 | 143) status=interrupted ;; 153) status=disk ;; esac
  was_idle=
  [ "$status" = idle ] && status=stopped was_idle=yes
  [ "$(kilobytes_in "$folder")" -gt "$most_disk" ] && status=disk
}
