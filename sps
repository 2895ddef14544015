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
find_command "$@"
[ "$chosen" != gui ] || module=sps-swing
target=$root/$module/target
stamp=$target/launcher.stamp

# Folders are compared too, because deleting a file changes only its folder.
is_stale() {
  [ ! -f "$target/$module.jar" ] || [ ! -f "$stamp" ] ||
    [ -n "$(find "$root/pom.xml" "$root/sps-core/pom.xml" "$root/sps-core/src/main" \
      "$root/sps-shared/pom.xml" "$root/sps-shared/src/main" \
      "$root/$module/pom.xml" "$root/$module/src/main" -newer "$stamp")" ]
}

build() {
  require_java_17
  # Dated before the build, so that an edit made during it is seen next time.
  { mkdir -p "$target" && touch "$stamp.new"; } 2>/dev/null ||
    refuse "The game must be built first, and '$root' is read-only. Copy it to a folder of your own."
  command -v mvn >/dev/null 2>&1 || refuse "Maven is needed to build the game, and 'mvn' was not found."
  echo "sps: building $module; this takes a moment..." >&2
  if ! (cd "$root" && mvn -B -q -Pquick -pl "$module" -am package) </dev/null >"$target/launcher.log" 2>&1; then
    cat "$target/launcher.log" >&2
    refuse "The build failed."
  fi
  rm -f "$target/$module.jsa.for"
  mv "$stamp.new" "$stamp"
}

if is_stale; then
  (
    # Two first runs at once, as in a pipeline, would otherwise build over each other.
    ! command -v flock >/dev/null 2>&1 || flock 9
    ! is_stale || build
  ) 9<"$root/pom.xml"
fi

launch "$root/sps-cli/target/sps-cli.jar" "$root/sps-swing/target/sps-swing.jar" "$@"
