#!/bin/sh
# Draws docs/score-by-time.svg from the first table of docs/performance.md.
set -eu
cd "$(dirname "$0")/../docs"

awk -F ' *[|] *' '
function x_of(seconds) { return 70 + 170 * log(seconds / 0.1) / log(10) }
function y_of(total) { return 330 - (total - 76500) / 43 }
function line(x1, y1, x2, y2, style) {
    printf "<path d=\"M%.0f %.0fL%.0f %.0f\" %s/>\n", x1, y1, x2, y2, style
}
function label(x, y, anchor, text) {
    printf "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, text
}
BEGIN {
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"660\" height=\"380\"" \
        " font-family=\"sans-serif\" font-size=\"13\">"
    print "<rect width=\"660\" height=\"380\" fill=\"white\"/>"
    for (total = 78000; total <= 88000; total += 2000) {
        line(70, y_of(total), 640, y_of(total), "stroke=\"#e4e4e4\"")
        label(62, y_of(total) + 4, "end", total / 1000 ",000")
    }
    for (seconds = 0.1; seconds < 200; seconds *= 10) {
        line(x_of(seconds), 20, x_of(seconds), 330, "stroke=\"#e4e4e4\"")
        label(x_of(seconds), 348, "middle", seconds " s")
    }
    label(355, 370, "middle", "time a board, on two cores")
}
/^[|]/ { tables += !in_table; in_table = 1 }
!/^[|]/ { in_table = 0 }
tables == 1 && $4 ~ /^[0-9,]+$/ {
    total = $4
    gsub(",", "", total)
    y = y_of(total)
    if ($2 == "samebot") {
        x = x_of($3)
        if (last_x)
            line(last_x, last_y, x, y, "stroke=\"#0072b2\" stroke-width=\"2\"")
        printf "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"4\" fill=\"#0072b2\"/>\n", x, y
        if (!last_x)
            label(x + 12, y + 12, "start", "samebot")
        last_x = x
        last_y = y
    } else if ($3 !~ /^[0-9.]+$/ && $2 !~ /^NMCS/) {
        line(70, y, 640, y, "stroke=\"#d55e00\" stroke-dasharray=\"5 4\"")
        label(76, y - 5, "start", $2)
    }
}
END { print "</svg>" }
' performance.md >score-by-time.svg
