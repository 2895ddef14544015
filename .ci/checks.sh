# shellcheck shell=bash
# What the try-* scripts share. The terminal is a real one, for scripts that have set $scratch.
terminal() { tmux -S "${scratch:?}/tmux" -f /dev/null -u "$@"; }
screen_shows() { terminal capture-pane -p -J -S - | grep -F -- "$1"; }

# await DESCRIPTION COMMAND...: the limit only stops a hang.
await() {
  for _ in {1..900}; do
    "${@:2}" >/dev/null 2>&1 && return
    sleep 0.2
  done
  fail "never saw $1"
}

fail() {
  echo "$0: $1" >&2
  [[ -z ${scratch:-} ]] || terminal capture-pane -p >&2 || true
  exit 1
}

# as_user COMMAND...: nothing is read-only for root.
as_user() {
  if [[ $EUID == 0 ]]; then setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"; else "$@"; fi
}
