# awk -f flatten.awk SOURCE...: joins C files and what they include, with no comments.
# The system's headers come first, then a line `/* headers */` and our guarded ones, once each.
# Each source follows a line `/* FILE */`, with its unguarded headers (the kernels' templates) in
# place. Tests of SAMEBOT_BUNDLE are decided, as true.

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

# Follows the nesting of conditionals, and tells whether this line stays.
function stays(line,    ours) {
    if (line ~ /^#if/) {
        decided[++depth] = line ~ /^#ifn?def SAMEBOT_BUNDLE *$/
        dead[depth] = dead[depth - 1] || (decided[depth] && line ~ /^#ifndef/)
    }
    ours = decided[depth] && line ~ /^#(if|else|endif)/
    if (ours && line ~ /^#else/)
        dead[depth] = dead[depth - 1] || !dead[depth]
    if (line ~ /^#endif/)
        return !dead[depth--] && !ours
    return !dead[depth] && !ours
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

# Returns the file's text, or moves it to `headers` if it has a guard.
function expand(path,    lines, count, i, guarded, parts, text) {
    if (path in hoisted)
        return ""
    text = without_comments(slurp(path))
    guarded = sub(/^[ \n]*#ifndef SAMEBOT_[A-Z0-9_]*_H\n#define [A-Z0-9_]*\n/, "", text)
    if (guarded) {
        hoisted[path]
        sub(/#endif[ \n]*$/, "", text)
    }
    count = split(text, lines, "\n")
    text = ""
    for (i = 1; i <= count; i++) {
        if (!stays(lines[i]) || lines[i] ~ /^ *assert\(.*\);$|<assert/)
            continue
        if (lines[i] ~ /^#include "/ && split(lines[i], parts, "\""))
            text = text expand(parts[2])
        else if (lines[i] ~ /^#include </ && split(lines[i], parts, " "))
            include_early(parts[2])
        else if (lines[i] ~ /[^ ]/)
            text = text lines[i] "\n"
    }
    if (!guarded)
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
