# cc -E -dD FLAT | awk -v flat=FLAT -f squeeze.awk: shortens flatten.awk's output.
# Every name that is not the system's gets a short one. A name that no guarded header or `extern`
# mentions gets another in each source, so that what was private to a file stays so. A function's own
# variables get one letter, as do most members of structures. Common keywords and system names get a
# short macro, and what nothing uses is dropped.

function keep(words, shortest,    list, i) {
    for (i = split(words, list, /[^A-Za-z0-9_]+/); i > 0; i--) {
        if (length(list[i]) >= shortest)
            kept[list[i]]
    }
}

function push(text, spaced, is_name) {
    token[++count] = text
    after_space[count] = spaced
    source_of[count] = source
    in_directive[count] = scanning_directive
    named[count] = is_name
}

# Operators go a character at a time; needs_space keeps apart those that were apart.
function scan(line,    spaced) {
    for (spaced = 1; line != ""; line = substr(line, RLENGTH + 1)) {
        if (match(line, /^[ \t]+/)) {
            spaced = 1
            continue
        }
        match(line, /^([A-Za-z_][A-Za-z0-9_]*|[0-9][A-Za-z0-9_.]*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|.)/)
        push(substr(line, 1, RLENGTH), spaced, line ~ /^[A-Za-z]/)
        spaced = 0
    }
}

function scan_directive(line,    first, i) {
    push("\n")
    if (line ~ /^#(pragma|error)/) {
        push(line)
    } else {
        first = count + 1
        scan(line)
        named[first + 1] = 0
        # `#define A (b)` is not `#define A(b)`.
        glued_apart[first + 3] = token[first + 1] == "define"
        for (i = first + 1; i < count; i++) {
            if (token[i] token[i + 1] == "##") {
                pastes[token[first + 2]]
                keep(token[i - 1] " " token[i + 2])
            }
        }
    }
    push("\n")
}

function read_flat(    line) {
    while ((getline line < flat) > 0 && line != "/* headers */")
        print line
    while ((getline line < flat) > 0) {
        scanning_directive = line ~ /^#/
        if (line ~ /^\/\*/)
            source++
        else if (scanning_directive)
            scan_directive(line)
        else
            scan(line)
    }
}

# The names in attributes are the compiler's, and those that a macro pastes are parts of others.
function classify(    i, j, depth, external) {
    for (i = 1; i <= count; i++) {
        if ((token[i] ~ /^__(attribute__|has_)/ || token[i] in pastes) && token[i + 1] == "(") {
            for (j = i + 1; (depth += (token[j] == "(") - (token[j] == ")")) > 0; j++)
                kept[token[j]] = "as it is"
        }
        external = token[i] == "extern" || (external && token[i] != ";")
        if (named[i] && (external || !source_of[i]))
            public[token[i]]
    }
}

function key_of(i) {
    return token[i] in public || token[i] in kept ? token[i] : source_of[i] " " token[i]
}

# Where the declaration that begins at `first` ends; sets `declared` if it is of one of our functions.
function declaration_end(first,    i, depth, closer) {
    declared = ""
    for (i = first; i < count; i++) {
        if (in_directive[i])
            continue
        if (depth == 0 && token[i] == "{" && closer == "")
            closer = token[i - 1] == ")" ? "}" : ";"
        if (depth == 0 && token[i] ~ /^(=|typedef)$/)
            closer = ";"
        if (depth == 0 && closer declared == "" && token[i + 1] == "(" && token[i] ~ /^[a-z]/)
            declared = key_of(i)
        depth += (token[i] ~ /^[({]$/) - (token[i] ~ /^[)}]$/)
        if (depth == 0 && (token[i] == ";" || token[i] == closer))
            break
    }
    return i
}

function reach(owner,    keys, i) {
    for (i = reached[owner]++ ? 0 : split(mentions[owner], keys, "\n"); i > 0; i--)
        reach(keys[i])
}

# Drops the functions that nothing calls, with their prototypes. It drops `const` too, except
# in `const void`, which qsort needs.
function prune(    i, last) {
    for (i = 1; i <= count; i++) {
        if (i > last && !in_directive[i])
            last = declaration_end(i)
        owner_of[i] = i <= last && !in_directive[i] && !(declared in kept) ? declared : ""
        in_prototype[i] = token[last] == ";"
        if (named[i] && !noted[owner_of[i], key_of(i)]++)
            mentions[owner_of[i]] = mentions[owner_of[i]] "\n" key_of(i)
    }
    reach("")
    for (i = 1; i <= count; i++) {
        if (!reached[owner_of[i]] || (token[i] == "const" && token[i + 1] != "void"))
            token[i] = named[i] = ""
    }
}

# A function that is defined before its first use needs no prototype.
function drop_prototypes(    i, is_defined, is_needed) {
    for (i = 1; i <= count; i++) {
        if (named[i] && key_of(i) != owner_of[i] && !(key_of(i) in is_defined))
            is_needed[key_of(i)]
        if (owner_of[i] != "" && !in_prototype[i])
            is_defined[owner_of[i]]
    }
    for (i = 1; i <= count; i++) {
        if (in_prototype[i] && owner_of[i] in is_defined && !(owner_of[i] in is_needed))
            token[i] = named[i] = ""
    }
}

function drop_unused_macros(    i, uses, is_unused) {
    for (i = 1; i <= count; i++)
        uses[key_of(i)] += token[i - 1] != "define"
    for (i = 1; i <= count; i++) {
        if (token[i] token[i + 1] == "#define")
            is_unused = named[i + 2] && !uses[key_of(i + 2)]
        is_unused = is_unused && token[i] != "\n"
        if (is_unused)
            token[i] = named[i] = ""
    }
}

# Drops the braces around a lone plain statement within a function.
function drop_braces(    i, end, depth) {
    for (i = 1; i <= count; i++) {
        depth += in_directive[i] ? 0 : (token[i] == "{") - (token[i] == "}")
        if (token[i] != "{" || in_directive[i] || depth < 2 || token[i - 1] !~ /^(\)|else)$/)
            continue
        for (end = i + 1; token[end] !~ /^([{};\n]|if)$/; end++)
            continue
        if (token[end] token[end + 1] == ";}") {
            token[i] = token[end + 1] = ""
            depth--
        }
    }
}

function is_member(i) {
    return token[i - 1] == "." || token[i - 4] == "offsetof" ||
        (token[i - 2] token[i - 1] == "->" && !after_space[i - 1])
}

# Whether this token follows a type, and so declares a name.
function is_declared(i,    type) {
    for (type = i - 1; type > 0 && token[type] ~ /^\*?$/; type--)
        continue
    return token[i] ~ /^[a-z]/ && token[i + 1] ~ /^[=,;)[]$/ && !is_member(type) &&
        token[type] ~ /^([A-Z][a-z]|[a-z0-9_]*_t$|(bool|char|double|int|long|void)$)/
}

# A function's own names are those that it declares. A prototype needs none.
function find_locals(    i) {
    for (i = 1; i <= count; i++) {
        if (!in_directive[i] && owner_of[i] != "" && is_declared(i))
            is_local[owner_of[i], token[i]]
    }
    for (i = 1; i <= count; i++) {
        if (!named[i] || is_member(i) || !((owner_of[i], token[i]) in is_local))
            continue
        if (in_prototype[i])
            token[i] = named[i] = ""
        else
            name_local(i)
    }
}

function name_local(i,    owner) {
    owner = owner_of[i]
    if (!((owner, token[i]) in local_name))
        local_name[owner, token[i]] = substr(LETTERS, ++locals_of[owner], 1)
    if (local_name[owner, token[i]] != "") {
        token[i] = local_name[owner, token[i]]
        named[i] = 0
    }
}

# Notes which structures declare each member. One that a macro mentions keeps a name of its own.
function find_members(    i, depth, structure) {
    for (i = 1; i <= count; i++) {
        if (in_directive[i]) {
            in_macro[token[i]]
            continue
        }
        if (token[i] == "{" && depth++ == 0)
            structure = (token[i - 2] " " token[i - 1]) ~ /(^| )(struct|union)( |$)/ ? i : 0
        depth -= token[i] == "}"
        if (named[i] && depth > 0 && structure && token[i] ~ /^[a-z]/ &&
            (token[i + 1] ~ /^[;,[]$/ || token[i + 1] token[i + 2] == ")(")) {
            structures_of[token[i]] = structures_of[token[i]] " " structure
            declares_member[i]
        }
        member_uses[token[i]] += is_member(i)
    }
}

# The first letter that none of its structures has yet, or none.
function letter_for(member,    structures, n, at, s, is_taken) {
    n = split(structures_of[member], structures, " ")
    for (at = 1; at <= length(LETTERS); at++) {
        is_taken = 0
        for (s = 1; s <= n; s++)
            is_taken += (structures[s], at) in has_letter
        if (!is_taken)
            break
    }
    for (s = 1; s <= n; s++)
        has_letter[structures[s], at]
    return substr(LETTERS, at, 1)
}

function name_members(    least, i, member, letter) {
    for (least = 16; least >= 0; least -= 2) {
        for (i = 1; i <= count; i++) {
            member = token[i]
            if (i in declares_member && member_uses[member] >= least && !(member in letter))
                letter[member] = member in in_macro ? "" : letter_for(member)
        }
    }
    for (i = count; i > 0; i--) {
        if (named[i] && (i in declares_member || is_member(i)) && letter[token[i]] != "") {
            token[i] = letter[token[i]]
            named[i] = 0
        }
    }
}

function fresh_name(    name, rest) {
    do {
        name = substr(SYMBOLS, names_made % 52 + 1, 1)
        for (rest = int(names_made / 52); rest > 0; rest = int((rest - 1) / 63))
            name = name substr(SYMBOLS, (rest - 1) % 63 + 1, 1)
        names_made++
    } while (name in kept)
    return name
}

function can_shorten(i) {
    if (!named[i] || !(token[i] in kept))
        return named[i]
    return !in_directive[i] && kept[token[i]] != "as it is"
}

function choose_name(key, uses,    alias) {
    if (key in kept && uses * (length(key) - 2) <= length("#define xx \n" key))
        return key
    if (!(key in kept))
        return fresh_name()
    alias = fresh_name()
    print "#define " alias " " key
    return alias
}

# The commonest names get the shortest.
function rename(    i, key, uses, keys, distinct, least) {
    for (i = 1; i <= count; i++) {
        if (can_shorten(i) && !uses[key = key_of(i)]++)
            keys[++distinct] = key
    }
    for (least = 1024; least >= 1; least = int(least * 3 / 4)) {
        for (i = 1; i <= distinct; i++) {
            if (uses[keys[i]] >= least && !(keys[i] in short))
                short[keys[i]] = choose_name(keys[i], uses[keys[i]])
        }
    }
    for (i = 1; i <= count; i++) {
        if (can_shorten(i))
            token[i] = short[key_of(i)]
    }
}

function needs_space(i, before,    pair) {
    pair = substr(before, length(before)) substr(token[i], 1, 1)
    return after_space[i] && (glued_apart[i] || pair ~ /^[A-Za-z0-9_][A-Za-z0-9_]$/ ||
        pair ~ /^(\+\+|--|&&|\|\||<<|>>|\/\*|\/\/|->|##|<[:%]|[-+*\/%&|^<>=!]=)$/ ||
        (before ~ /^[0-9]/ && pair ~ /^[eEpP][-+]$/))
}

function emit(    i, line, before) {
    for (i = 1; i <= count + 1; i++) {
        if (token[i] != "\n" && token[i] != "") {
            line = line (line != "" && needs_space(i, before) ? " " : "") token[i]
            before = token[i]
        }
        if (token[i] == "\n" || i > count ||
            (length(line) > 200 && token[i] ~ /^[;,]$/ && line !~ /^#/)) {
            if (line != "")
                print line
            line = ""
        }
    }
}

BEGIN {
    SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
    keep("auto break case char const continue default defined do double else enum extern float " \
        "for goto if inline int long main register restrict return short signed sizeof static " \
        "struct switch typedef union unsigned void volatile while asm bool true false L R U u u8")
}

/^# [0-9]+ "/ { ours = $3 == "\"" flat "\"" }
!ours { keep($0, 2) } # a lone letter there is only some macro's parameter

END {
    read_flat()
    classify()
    prune()
    drop_prototypes()
    drop_unused_macros()
    drop_braces()
    for (n = 0; n < 14; n++)
        LETTERS = LETTERS fresh_name()
    find_locals()
    find_members()
    name_members()
    rename()
    emit()
}
