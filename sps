#!/bin/sh
# Plays from a checkout, building first if anything has changed.
set -eu

self=$0
while [ -L "$self" ]; do
  link=$(readlink "$self")
  case $link in /*) self=$link ;; *) self=$(dirname "$self")/$link ;; esac
done
case $self in */*) root=${self%/*} ;; *) root=. ;; esac
root=$(CDPATH='' cd -P -- "$root" && pwd)
# shellcheck source=dist/src/lib/launch.sh
. "$root/dist/src/lib/launch.sh"
find_java

module=sps-cli
[ "${1:-}" != gui ] || module=sps-swing
target=$root/$module/target
stamp=$target/launcher.stamp
classes=$target/$module.jsa

# Folders are compared too, because deleting a file changes only its folder.
is_stale() {
  [ ! -f "$target/$module.jar" ] || [ ! -f "$stamp" ] ||
    [ -n "$(find "$root/pom.xml" "$root/sps-core/pom.xml" "$root/sps-core/src/main" \
      "$root/sps-options/pom.xml" "$root/sps-options/src/main" \
      "$root/$module/pom.xml" "$root/$module/src/main" -newer "$stamp")" ]
}

build() {
  if ! command -v mvn >/dev/null 2>&1; then
    echo "sps: Maven is needed to build the game, and 'mvn' was not found." >&2
    exit 1
  fi
  echo "sps: building $module; this takes a moment..." >&2
  mkdir -p "$target"
  # Dated before the build, so that an edit made during it is seen next time.
  : >"$stamp.new"
  if ! (cd "$root" && mvn -B -q -Pquick -pl "$module" -am package) </dev/null >"$target/launcher.log" 2>&1; then
    cat "$target/launcher.log" >&2
    echo "sps: the build failed." >&2
    exit 1
  fi
  mv "$stamp.new" "$stamp"
}

# Java can save the classes of one short game for a quicker start. They fit only the jar that they came from.
# shellcheck disable=SC3013
lacks_saved_classes() {
  [ "$module" = sps-cli ] && { [ ! -f "$classes" ] || [ "$target/$module.jar" -nt "$classes" ]; }
}

save_classes() {
  # A list and a full dump, because the one-step way leaves out picocli, whose class files are of an older kind.
  printf 'sps\ns\n' | "$java" -XX:DumpLoadedClassList="$classes.list" -jar "$target/$module.jar" --no-save
  "$java" -Xshare:dump -XX:SharedClassListFile="$classes.list" -XX:SharedArchiveFile="$classes.new" \
    -cp "$target/$module.jar" || rm -f "$classes.new"
  # An empty file says that this Java cannot, so that it is not asked at every start.
  touch "$classes.new" && mv -f "$classes.new" "$classes"
}

if is_stale || lacks_saved_classes; then
  (
    # Two first runs at once, as in a pipeline, would otherwise build over each other.
    ! command -v flock >/dev/null 2>&1 || flock 9
    ! is_stale || build
    ! lacks_saved_classes || save_classes </dev/null >/dev/null 2>&1 || true
  ) 9<"$root/pom.xml"
fi

launch "$root/sps-cli/target/sps-cli.jar" "$root/sps-swing/target/sps-swing.jar" "$@"
