# Of the table of parameters, the bundle keeps only the annealer's names and defaults.
/^#define PARAMETERS\(/ {
    s/ROW\((auto_[b-z]|beam_|exact_|sweep_)[^"]*"[^"]*"\)//g
    s/, [-0-9]+, [-0-9]+, "[^"]*"\)/)/g
}
/^#define PARAMETER_/s/, least, most, meaning//
