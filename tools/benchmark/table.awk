# Turns the lines of play.sh into the benchmark's tables. A first file may give `NAME SCORE` lines.

!is_run {
    recorded[$1] = $2
    next
}

{
    row = $1 SUBSEP $2 SUBSEP $3
    if (!(row in blocks)) {
        rows[++row_count] = row
    }
    blocks[row] = $5
    total[row, $4] += $6
    scores[row, $4, ++runs[row, $4]] = $6
    proofs[row, $4] += $8 == "true"
    if ($1 == "puzzles") {
        puzzles += $3 == 0.1 && $4 == "auto"
        settled[$3, $4] += $7 == 0 || $8 == "true"
    }
}

function mean(row, player) {
    return total[row, player] / runs[row, player]
}

# Scores may be negative or near 0, so a difference counts against at least one point a block.
function ratio(row, ours, theirs,    size) {
    size = theirs < 0 ? -theirs : theirs
    return 1 + (ours - theirs) / (size > blocks[row] ? size : blocks[row])
}

# The standard error of that, from the differences board by board.
function error(row, own, other, player,    n, i, gap, squares) {
    n = runs[row, own]
    for (i = 1; i <= n; i++) {
        gap = scores[row, own, i] - mean(row, own)
        gap -= (other, player) in runs ? scores[other, player, i] - mean(other, player) : 0
        squares += gap * gap
    }
    return n > 1 ? sqrt(squares / n / (n - 1)) : 0
}

function note_worst(part, value, place) {
    if (!(part in worst) || value < worst[part]) {
        worst[part] = value
        worst_at[part] = place
    }
}

# Holds a player in a row against one in another, or with no such player, against a given score.
function detail(part, row, own, against, other, player, given,    ours, theirs, value, key) {
    ours = mean(row, own)
    theirs = player != "" ? mean(other, player) : given
    split(row, key, SUBSEP)
    value = ratio(row, ours, theirs)
    printf "| %s | %s | %s | %.0f | %s | %.0f | %.3f | %.3f |\n", part, key[2], key[3], ours,
        against, theirs, value, ratio(row, theirs + error(row, own, other, player), theirs) - 1
    note_worst(part, value, key[2] " at " key[3])
    return value
}

# The worst of a row's runs against the best.
function spread(row,    i, least, most) {
    least = most = scores[row, "auto", 1]
    for (i = 2; i <= runs[row, "auto"]; i++) {
        least = scores[row, "auto", i] < least ? scores[row, "auto", i] : least
        most = scores[row, "auto", i] > most ? scores[row, "auto", i] : most
    }
    return ratio(row, least, most)
}

function summarize(measure, result) {
    summary = summary sprintf("| %s | %s |\n", measure, result)
}

function best_rival(row,    names, i, best) {
    split("reference anneal beam sweep exact", names, " ")
    for (i = 1; i in names; i++) {
        if (i == 1 || ((row, names[i]) in runs && mean(row, names[i]) > mean(row, best))) {
            best = names[i]
        }
    }
    return best
}

function compare_board(row, name,    folder, value) {
    folder = name
    sub("/.*", "", folder)
    if (name in recorded) {
        value = detail(folder, row, "auto", "recorded", row, "", recorded[name])
    } else {
        value = detail(folder, row, "auto", "reference", row, "reference")
    }
    if (!(folder in boards)) {
        folders[++folder_count] = folder
    }
    boards[folder]++
    logarithms[folder] += log(value > 0.001 ? value : 0.001)
}

function compare(row,    key, half, rival) {
    split(row, key, SUBSEP)
    half = key[1] SUBSEP key[2] SUBSEP sprintf("%d", key[3] / 2)
    if (key[1] == "shapes") {
        summarize(key[2] " against the reference",
                  sprintf("%.3f", detail("shapes", row, "auto", "reference", row, "reference")))
    } else if (key[1] == "grid" || key[1] == "goals") {
        rival = best_rival(row)
        detail(key[1], row, "auto", rival, row, rival)
    } else if (key[1] == "threads") {
        detail("threads", row, "sixteen", "one thread", row, "auto")
    } else if (key[1] == "killed") {
        detail("killed", row, "killed", "knowing the time", row, "auto")
    } else if (key[1] == "spread") {
        note_worst("spread", spread(row), "seed " key[2])
    } else if (key[1] == "work" && half in blocks) {
        detail("work", row, "auto", "half the work", half, "auto")
    } else if (key[1] == "boards") {
        compare_board(row, key[2])
    } else if (key[1] == "proofs") {
        proof_result = sprintf("%d of %d; the reference %d", proofs[row, "auto"], runs[row, "auto"],
                               proofs[row, "reference"])
    }
}

function summarize_worst(part, measure) {
    if (part in worst) {
        summarize(measure, sprintf("%.3f, %s", worst[part], worst_at[part]))
    }
}

END {
    print "| part | boards | budget | auto | against | its score | ratio | standard error |"
    print "|---|---|---|---|---|---|---|---|"
    for (i = 1; i <= row_count; i++) {
        compare(rows[i])
    }
    for (i = 1; i <= folder_count; i++) {
        summarize(folders[i] ", geometric mean",
                  sprintf("%.3f", exp(logarithms[folders[i]] / boards[folders[i]])))
        summarize_worst(folders[i], folders[i] ", the worst board")
    }
    summarize_worst("grid", "the worst shape: auto against the best of its members and the reference")
    summarize_worst("goals", "the worst goal, measured in the same way")
    summarize_worst("threads", "the worst shape: 16 threads against one at equal work")
    summarize_worst("killed", "the worst shape: killed against knowing the time")
    summarize_worst("spread", "the worst picture: the worst of six seeds against the best")
    summarize_worst("work", "the worst shape: twice the work against the score before")
    if (puzzles > 0) {
        summarize("puzzles settled at 0.1 s, and at 2 s",
                  sprintf("%d and %d of %d; the reference %d and %d", settled[0.1, "auto"],
                          settled[0.1, "auto"] + settled[2, "auto"], puzzles,
                          settled[0.1, "reference"],
                          settled[0.1, "reference"] + settled[2, "reference"]))
    }
    if (proof_result != "") {
        summarize("9x9x4 boards proven in 10 s", proof_result)
    }
    printf "\n| measure | result |\n|---|---|\n%s", summary
}
