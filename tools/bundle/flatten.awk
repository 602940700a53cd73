# awk -v omitted='HEADER...' -f flatten.awk SOURCE...: joins C files and what they include, with no
# comments and no asserts. The system's headers come first, then a line `/* headers */` and our own,
# once each. Each source follows a line `/* FILE */`, with its templates (*.inc.h) in place.

function slurp(path,    line, status, text) {
    while ((status = (getline line < path)) > 0)
        text = text line "\n"
    if (status < 0) {
        print "bundle: cannot read " path | "cat >&2"
        exit 1
    }
    close(path)
    gsub(/\\\n/, "", text)
    return text
}

function without_comments(text,    kept, opener) {
    while (match(text, /"([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'|\/\*|\/\//)) {
        opener = substr(text, RSTART, RLENGTH)
        kept = kept substr(text, 1, RSTART - 1) (opener ~ /^\// ? " " : opener)
        text = substr(text, RSTART + RLENGTH)
        if (opener == "/*")
            text = substr(text, index(text, "*/") + 2)
        else if (opener == "//")
            text = substr(text, index(text, "\n"))
    }
    return kept text
}

# These must all precede the short macros of squeeze.awk, which could be names in them.
function include_early(header,    line) {
    line = "#include" header "\n"
    if (header ~ /intrin/)
        line = "#ifdef __x86_64__\n" line "#endif\n"
    else if (depth > 0)
        line = "#if __has_include(" header ")\n" line "#endif\n"
    if (!included[line]++)
        system_headers = system_headers line
}

# Returns the text of a source or a template, and moves that of any other header to `headers`.
function expand(path,    lines, count, i, parts, text) {
    if (seen[path]++ || index(" " omitted " ", " " path " "))
        return ""
    text = without_comments(slurp(path))
    gsub(/\n *(_Static_)?assert\([^;]*;|\n#include <assert.h>/, "", text)
    if (sub(/^[ \n]*#ifndef SAMEBOT_[A-Z0-9_]*_H\n#define [A-Z0-9_]*\n/, "", text))
        sub(/#endif[ \n]*$/, "", text)
    count = split(text, lines, "\n")
    text = ""
    for (i = 1; i <= count; i++) {
        depth += (lines[i] ~ /^#if/) - (lines[i] ~ /^#endif/)
        if (lines[i] ~ /^#include "/ && split(lines[i], parts, "\""))
            text = text expand(parts[2])
        else if (lines[i] ~ /^#include </ && split(lines[i], parts, " "))
            include_early(parts[2])
        else if (lines[i] ~ /[^ ]/)
            text = text lines[i] "\n"
    }
    if (path ~ /\.(c|inc\.h)$/)
        return text
    headers = headers text
    return ""
}

BEGIN {
    for (source = 1; source < ARGC; source++)
        sources = sources "/* " ARGV[source] " */\n" expand(ARGV[source])
    # Some judges compile with no optimization.
    print "#if defined __GNUC__&&!defined __clang__&&!defined __OPTIMIZE__"
    print "#pragma GCC optimize(\"O2,inline\")"
    print "#endif"
    print "#define _GNU_SOURCE"
    printf "%s/* headers */\n%s%s", system_headers, headers, sources
}
