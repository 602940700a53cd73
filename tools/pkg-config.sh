#!/bin/sh
# pkg-config.sh VERSION INCLUDEDIR LIBDIR: prints samebot.pc.
set -eu

escaped() {
    printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'
}

# Outside the system's own folders, a program must be told where the library is when it runs.
# shellcheck disable=SC2016 # pkg-config expands it
case $3 in
/usr/lib | /usr/lib64 | /usr/lib/*) run_path='' ;;
*) run_path=' -Wl,-rpath,${libdir}' ;;
esac

cat <<END
includedir=$(escaped "$2")
libdir=$(escaped "$3")

Name: samebot
Description: A time-limited SameGame solver
Version: $1
Cflags: -I\${includedir}
Libs: -L\${libdir}$run_path -lsamebot
Libs.private: -pthread -lm
END
