#!/bin/sh
# pkg-config.sh VERSION PREFIX INCLUDEDIR LIBDIR: prints samebot.pc.
set -eu
prefix=$2

escaped() {
    printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'
}

# A folder under the prefix is written from it, so that pkg-config can relocate the whole.
folder() {
    case $1 in
    "$prefix"/*) escaped "\${prefix}${1#"$prefix"}" ;;
    *) escaped "$1" ;;
    esac
}

# Outside the system's own folders, a program must be told where the library is when it runs.
# shellcheck disable=SC2016 # pkg-config expands it
case $4 in
/usr/lib | /usr/lib64 | /usr/lib/*) run_path='' ;;
*) run_path=' -Wl,-rpath,${libdir}' ;;
esac

cat <<END
prefix=$(escaped "$prefix")
includedir=$(folder "$3")
libdir=$(folder "$4")

Name: samebot
Description: A time-limited SameGame solver
Version: $1
Cflags: -I\${includedir}
Libs: -L\${libdir}$run_path -lsamebot
Libs.private: -pthread -lm
END
