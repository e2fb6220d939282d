#!/bin/sh
# A double-click serves the site and opens it. With arguments, this is the "duelhall" command of the manual.
here=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd)

# A file manager may give it no window, and closing the window is how the site is stopped.
if [ $# -eq 0 ] && [ ! -t 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$DUELHALL_WINDOW" ]; then
  export DUELHALL_WINDOW=1
  for terminal in 'x-terminal-emulator -e' 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$here/${0##*/}"
  done
fi

# The window stays, so that the cause can be read.
fail() {
  if [ -t 0 ]; then read -r _; fi
  exit 1
}

if [ ! -f "$here/runtime/bin/node" ] || [ ! -f "$here/app/dist/server/cli.js" ]; then
  echo 'Unzip the whole download first, and then open this file in the new folder.' >&2
  echo '请先解压整个压缩包，再在新文件夹里打开这个文件。' >&2
  fail
fi

# Some programs forget, as they unzip, which files may be run.
[ -x "$here/runtime/bin/node" ] || chmod +x "$here/runtime/bin/node"
export DUELHALL_DOWNLOAD=1
if [ $# -gt 0 ]; then exec "$here/runtime/bin/node" "$here/app/dist/server/cli.js" "$@"; fi
if [ ! -t 0 ]; then exec "$here/runtime/bin/node" "$here/app/dist/server/cli.js" @FLAG@; fi
"$here/runtime/bin/node" "$here/app/dist/server/cli.js" @FLAG@ || fail
