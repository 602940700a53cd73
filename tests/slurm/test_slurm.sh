#!/bin/sh
# The job script, on a cluster of one node that listens on loopback only: `make test-slurm`.
# It needs root, munge and Slurm's daemons, two CPUs, and a host name that resolves to loopback.
# shellcheck source=tests/e2e/lib_tournament.sh
. "$(dirname "$0")/../e2e/lib_tournament.sh"
JOB=$ROOT/library/examples/slurm.sh
PATH=${SAMEBOT%/*}:$PATH

node_is_idle() {
    [ "$(sinfo -h -o %t 2>/dev/null)" = idle ]
}

queue_is_empty() {
    sleep 0.1
    [ -z "$(squeue -h)" ]
}

start_cluster() {
    host=$(hostname -s)
    mkdir state spool
    export SLURM_CONF="$PWD/slurm.conf"
    cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$PWD/munge.sock
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/ctld.pid
SlurmdPidFile=$PWD/d.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=127.0.0.1 CPUs=2
PartitionName=p Nodes=ALL Default=YES
END
    mungekey -c -k munge.key
    munged -F -f --socket="$PWD/munge.sock" --key-file=munge.key --pid-file=munge.pid \
        --seed-file=munge.seed >munge.log 2>&1 &
    daemons=$!
    # shellcheck disable=SC2086 # a list of ids
    trap 'scancel --me; kill $daemons; wait' EXIT
    eventually test -S munge.sock
    slurmctld -D >ctld.log 2>&1 &
    daemons="$daemons $!"
    slurmd -D >d.log 2>&1 &
    daemons="$daemons $!"
    eventually node_is_idle
}

submit() {
    sbatch --parsable "$@" >job
}

# The second entrant answers on the first boards, and hangs on the others until the file `go` exists.
test_a_cancelled_tournament_is_finished_by_the_same_command() {
    start_cluster
    cat >slow.sh <<'END'
echo >>calls
[ -e go ] || [ "$(wc -l <calls)" -le 2 ] || { echo >>hanging && sleep 600; }
echo '[]'
END
    set -- --array=1-4 "$JOB" 'my results' --generate 8 --work 5000 --strategy auto --bot 'slow=sh slow.sh'
    submit "$@"
    eventually has_lines hanging 2
    scancel "$(cat job)"
    eventually queue_is_empty
    touch go
    submit "$@"
    eventually queue_is_empty
    assert_contains 'my results/report.txt' '2 entrants, 8 boards'
    assert_lacks 'my results/report.txt' Missing
    assert_lacks 'my results/report.txt' Faults
    assert_contains 'my results/report.html' '</html>'
    assert_equal "$(cat my*/shard-*.jsonl | grep -c '"cores":1,')" 16
}

test_the_tasks_of_a_hunt_share_one_folder_of_best_games() {
    start_cluster
    random_board 15 15 5
    set -- board --strategy auto --work 20000 --resume best --best best
    submit --array=1-2 "$JOB" hunt "$@" --seeds 1-4
    eventually queue_is_empty
    submit --array=1-2 --cpus-per-task=2 "$JOB" more "$@" --seeds 5-6
    eventually queue_is_empty
    cat hunt/shard-*.jsonl >r.jsonl
    before=$(member auto score | sort -n | tail -n 1)
    cat more/shard-*.jsonl >r.jsonl
    assert_equal "$(member auto cores | xargs)" '2 2'
    assert_matches r.jsonl '"options":"[^"]*--threads[ =]2'
    [ "$(member auto score | sort -n | head -n 1)" -ge "$before" ] || fail 'a game began from nothing'
    assert_equal "$(samebot verify board best/board.moves)" "$(member auto score | sort -n | tail -n 1)"
}

run_tests "$@"
