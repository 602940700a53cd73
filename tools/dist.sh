#!/bin/sh
# dist.sh BUILD NAME: packs the sources as BUILD/NAME.tar.gz, which unpacks into NAME/.
set -eu
build=$1
name=$2
stage=$build/dist

# A checkout packs what git tracks; an unpacked tarball packs the list that came with it.
list_sources() {
    if [ -e .git ]; then
        git ls-files
    else
        cat MANIFEST
    fi
}

rm -rf "$stage"
mkdir -p "$stage/$name"
list_sources >"$stage/$name/MANIFEST"
tar -cf "$stage/sources.tar" -T "$stage/$name/MANIFEST"
tar -xf "$stage/sources.tar" -C "$stage/$name"
tar -czf "$stage/$name.tar.gz" -C "$stage" "$name"
mv "$stage/$name.tar.gz" "$build"
rm -rf "$stage"
echo "$build/$name.tar.gz"
