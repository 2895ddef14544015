# shellcheck shell=sh
# How Java is started, for both ./sps in a checkout and bin/sps in the archive. launch.cmd does the same on Windows.

refuse() {
  echo "sps: $1" >&2
  exit 1
}

find_java() {
  java=java
  [ -z "${JAVA_HOME:-}" ] || java=$JAVA_HOME/bin/java
  found=$(command -v "$java") ||
    refuse "Java 17 or later is needed, and '$java' was not found. Install it, or set JAVA_HOME."
  java=$found
}

# This starts a JVM of its own, so it is asked only before a build, or of a Java that is new to us.
require_java_17() {
  version=$("$java" -version 2>&1 </dev/null | sed -n 's/^[a-z]* version "\([^"]*\)".*/\1/p')
  case $version in
    [1-9] | [1-9][!0-9]* | 1[0-6] | 1[0-6][!0-9]*)
      refuse "Java 17 or later is needed, and '$java' is $version. Install a newer one, or set JAVA_HOME."
      ;;
  esac
}

# Java starts much sooner from saved classes, which fit only the Java and the jar that they came from.
# Sets $classes to their file: beside the jar, or in the user's cache if the install is read-only.
find_classes() {
  classes=${jar%.jar}.jsa
  makers=$(LC_ALL=C TZ=UTC0 ls -dLin -- "$java" "$jar")
  classes_fit && return
  # A shim, which lies outside any JDK, stays the same file when the Java behind it changes, so it is asked each time.
  real=$(readlink -f -- "$java" 2>/dev/null) || true
  if [ ! -e "${real%/*}/../release" ]; then
    release=$("$java" -fullversion 2>&1 </dev/null) || true
    makers="$makers ${release##*full version }"
    classes_fit && return
  fi
  if [ ! -w "${jar%/*}" ]; then
    classes=${XDG_CACHE_HOME:-${HOME:-}/.cache}/sps/${classes##*/}
    classes_fit && return
  fi
  require_java_17
  (save_classes) 3>&2 </dev/null >/dev/null 2>&1 || classes=
}

classes_fit() {
  [ -e "$classes" ] && [ -r "$classes.for" ] || return
  noted=
  while IFS= read -r line; do
    noted="${noted:+$noted
}$line"
  done <"$classes.for"
  [ "$noted" = "$makers" ]
}

# Notes the classes of a few short games, or of a window that is painted but never shown, and then dumps them. Java's
# one-step way would leave out picocli, whose class files are of an older kind.
save_classes() {
  mkdir -p -- "${classes%/*}" && [ -w "${classes%/*}" ] || return
  new=$classes.$$
  trap 'rm -f -- "$new" "$new.list"' EXIT
  trap 'exit 1' HUP INT TERM
  [ ! -t 3 ] || echo "sps: preparing a quicker start; this happens once..." >&3
  "$java" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=$new.list" -Dsps.rehearsal=true \
    -jar "$jar" --no-save || return
  rm -f -- "$classes"
  # A Java that cannot dump gets an empty file, so that it is not asked at every start.
  ! "$java" -Xshare:dump "-XX:SharedClassListFile=$new.list" "-XX:SharedArchiveFile=$new" -cp "$jar" ||
    mv -f -- "$new" "$classes"
  [ -e "$classes" ] || : >"$classes"
  printf '%s\n' "$makers" >"$classes.for"
}

# find_command ARGUMENT...: sets $chosen to the first word that is neither an option nor an option's value.
find_command() {
  chosen=
  while [ $# -gt 0 ]; do
    case $1 in
      --plain | --prove | --no-* | --*=*) ;;
      --*) [ $# -eq 1 ] || shift ;;
      *) chosen=$1 && return ;;
    esac
    shift
  done
}

# launch TERMINAL_JAR WINDOW_JAR ARGUMENT...
launch() {
  jar=$1 window_jar=$2
  shift 2
  ascii=false
  # In an ASCII locale Java garbles other letters in arguments and paths, so it gets a UTF-8 one and draws in ASCII.
  case $(locale charmap 2>/dev/null) in
    ANSI_X3.4-1968 | US-ASCII | ASCII)
      ascii=true
      export LC_ALL=C.UTF-8
      ;;
  esac
  # A game wants a quick start, which the default collector's saved heap helps. A tournament wants the full compiler,
  # but one that soon leaves the cores to it. Java 17 would stop to write a class for picocli's reflection.
  tuning="-XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dsun.reflect.inflationThreshold=1000"
  find_command "$@"
  case $chosen in
    gui) jar=$window_jar ;;
    tournament) tuning="-XX:+UseParallelGC -XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=80" ;;
    # A second compiler's thread would delay the first prompt.
    *) tuning="$tuning -XX:CICompilerCount=1" ;;
  esac
  # The user's own choice of collector or compiler would clash with ours.
  case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in *GC* | *Tiered*) tuning= ;; esac
  find_classes
  # Naming the class spares a look into the jar. Its manifest allows native code, which only the window and Windows need.
  if [ "$chosen" != gui ] && [ "${OS:-}" != Windows_NT ]; then
    set -- -Dsps.ascii=$ascii -cp "$jar" sps.cli.Main "$@"
  else
    set -- -Dsps.ascii=$ascii -jar "$jar" "$@"
  fi
  # Java ignores a file that does not fit it after all, and would say so on standard output.
  [ ! -s "$classes" ] || set -- "-XX:SharedArchiveFile=$classes" -Xlog:disable "$@"
  # shellcheck disable=SC2086
  exec "$java" $tuning "$@"
}
