// pursuit cluster on GNU Parallel, with shards that really are killed. slurm.sh does the same on Slurm.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(cluster_on_parallel, Sandbox)

BOOST_AUTO_TEST_CASE(killed_shards_leave_no_file_and_only_they_run_again) {
    // After some whole lines, shard 1 kills its generator, and shard 3 its whole job, which GNU Parallel
    // has made a process group. Each does so once.
    write("generate", R"(echo "$1" >> started
if [[ $1 == [13]/5 ]] && mkdir "killed-${1%/*}" 2> /dev/null; then
    nauty-geng -cq 6
    [[ $1 == 3/5 ]] && kill -KILL 0
    kill -KILL $$
fi
nauty-geng -cq 8 "$1")");
    const std::string question = "census --by cop-number,capture-time --examples 0";
    const std::string command =
        "pursuit cluster --generator 'bash generate {shard} | cat' --shards 5 --dir run -- " + question;

    const Outcome first = run(command);
    BOOST_TEST((first.status == 2 && contains(first.err, "(1/5, 3/5)") && first.out.empty()), first);
    BOOST_TEST(output("cd run; echo *.json") == "shard-0-of-5.json shard-2-of-5.json shard-4-of-5.json\n");

    const std::string unsharded = output("nauty-geng -cq 8 | pursuit " + question);
    BOOST_TEST(output("rm started; " + command) == unsharded);
    BOOST_TEST(output(command) == unsharded);
    BOOST_TEST(output("sort started") == "1/5\n3/5\n");
    BOOST_TEST(output("pursuit merge run/*.json") == unsharded);
}

BOOST_AUTO_TEST_CASE(a_pick_is_joined_in_the_order_of_its_shards) {
    BOOST_TEST(
        output("pursuit cluster --generator 'nauty-geng -cq 7 {res}/{mod}' --shards 3 --jobs 2 --dir run"
               " -- pick --capture-time 3:") ==
        output("for r in 0 1 2; do nauty-geng -cq 7 $r/3; done | pursuit pick --capture-time 3:"));
}

BOOST_AUTO_TEST_CASE(the_tabulars_of_compute_are_joined_into_one) {
    const std::string question = "compute --family cycle:3..5 --of cop_number --lazy --format latex";
    BOOST_TEST(output("pursuit cluster --shards 4 --dir d -- " + question) == output("pursuit " + question));
}

BOOST_AUTO_TEST_CASE(the_rows_of_compute_are_joined_under_one_heading) {
    for (const std::string format : {"csv", "json"}) {
        const std::string question =
            "compute --family cycle:3..9 --where 'n != 4' --of 'cop_number,\ngirth\n+ 1' --format " + format;
        BOOST_TEST(output(fmt::format("pursuit cluster --shards 3 --dir {} -- {} | sort", format,
                                      question)) == output("pursuit " + question + " | sort"));
    }
}

BOOST_AUTO_TEST_CASE(the_users_text_stays_text) {
    const std::string odd = "it's {} {1} %a \"$(touch ran)\" `touch ran`; & \\\n#";
    output("nauty-geng -cq 6 > " + shell_word(odd + ".g6"));
    const std::string question = "census --format csv " + shell_word(odd + ".g6");
    BOOST_TEST(output("pursuit cluster --shards 2 --dir " + shell_word(odd) + " -- " + question) ==
               output("pursuit " + question));
    const std::string generator = ": " + shell_word(odd) + "; nauty-geng -cq 6 {shard}";
    BOOST_TEST(contains(
        output("pursuit cluster --shards 2 --dir run --generator " + shell_word(generator) + " -- census"),
        "112 graphs"));
    BOOST_TEST(output("find . -name ran").empty());
}

BOOST_AUTO_TEST_CASE(a_shard_with_undecided_graphs_is_reported_and_runs_again_with_a_higher_limit) {
    const std::string command = "pursuit cluster --shards 2 --dir run -- census --family torus:6..7 --lazy ";
    const Outcome limited = run(command + "--max-cops 1");
    BOOST_TEST((limited.status == 3 && contains(limited.out, "2 undecided")), limited);
    BOOST_TEST(output("find run -maxdepth 1 -name '*.json'").empty());
    BOOST_TEST(output(command) == output("pursuit census --family torus:6..7 --lazy"));
}

BOOST_AUTO_TEST_CASE(a_folder_keeps_one_run) {
    output("pursuit cluster --generator 'nauty-geng -cq 5 {shard}' --shards 2 --dir run -- census");
    for (const std::string change : {"--generator 'nauty-geng -cq 6 {shard}' --shards 2 -- census",
                                     "--generator 'nauty-geng -cq 5 {shard}' --shards 3 -- census",
                                     "--generator 'nauty-geng -cq 5 {shard}' --shards 2 -- census --lazy"}) {
        const Outcome refused = run("pursuit cluster --dir run " + change);
        BOOST_TEST((refused.status == 2 && contains(refused.err, "different run")), refused);
    }
    const Outcome foreign = run("pursuit cluster --dir . --shards 2 -- census --family petersen");
    BOOST_TEST((foreign.status == 2 && contains(foreign.err, "other files")), foreign);
}

BOOST_AUTO_TEST_CASE(shards_of_two_inputs_are_never_joined) {
    for (const std::string app : {"census", "pick --cop-number 2"}) {
        const std::string command = "pursuit cluster --shards 2 --dir run -- " + app + " in.g6";
        const std::string first = output("rm -rf run; nauty-geng -cq 5 > in.g6; " + command);
        for (const std::string resume : {"", "rm run/shard-1-*; "}) {
            const Outcome refused = run(fmt::format("{}nauty-geng -cq 5 | tac > in.g6; {}", resume, command));
            BOOST_TEST((refused.status == 2 && contains(refused.err, "has changed") && refused.out.empty()),
                       refused);
        }
        BOOST_TEST(output("nauty-geng -cq 5 > in.g6; " + command) == first);
    }
}

BOOST_AUTO_TEST_CASE(an_input_that_changes_under_way_leaves_no_shard) {
    write("parallel", "bash job.sh 0; nauty-geng -cq 6 > ../in.g6; bash job.sh 1");
    const Outcome refused = run("chmod +x parallel; nauty-geng -cq 5 > in.g6;"
                                "PATH=$PWD:$PATH pursuit cluster --shards 2 --dir run -- census in.g6");
    BOOST_TEST((refused.status == 2 && contains(refused.err, "changed while")), refused);
    BOOST_TEST(output("find run -name '*.json'").empty());
}

BOOST_AUTO_TEST_CASE(a_folder_of_the_first_release_resumes_with_a_warning) {
    output("cp -r $DATA/cluster/version-1/* .");
    const Outcome resumed = run("pursuit cluster --shards 2 --dir run -- census in.g6");
    BOOST_TEST((resumed.status == 0 && contains(resumed.err, "does not record")), resumed);
    BOOST_TEST(resumed.out == output("pursuit census in.g6"));
    BOOST_TEST(output("ls run/logs") == "1.log\n");
}

BOOST_AUTO_TEST_CASE(a_signal_ends_the_scheduler_and_its_shards) {
    for (const auto& [name, status] : {std::pair{"INT", "130\n"}, {"TERM", "143\n"}}) {
        const Outcome ended = run(std::string("signal=") + name + R"(
set -m
rm -rf run shard
pursuit cluster --generator 'echo $$ > shard; sleep 100; : {shard}' --shards 1 --dir run -- census &
until [[ -s shard ]]; do sleep 0.05; done
kill -$signal $!
wait $!
echo $?
while grep -qs '^State:.[RS]' /proc/$(<shard)/status; do sleep 0.05; done
((SECONDS < 100)) || echo 'the shard ran to its end')");
        BOOST_TEST(ended.out == status, ended);
    }
}

BOOST_AUTO_TEST_CASE(slurm_gets_arrays_that_it_allows_and_its_refusal_ends_the_run) {
    write("scontrol", "echo 'MaxArraySize            = 4'; echo \"SchedulerParameters     = $PARAMETERS\"");
    write("sbatch", R"(#!/bin/bash
grep -o -e '--array=[0-9-]*' <<< "$*" >> ../arrays
[[ $* == *--refuse* ]] && exit 1
while [[ $1 != job.sh ]]; do shift; done
for ((task = 0; task < $# - 1; task++)); do SLURM_ARRAY_TASK_ID=$task bash "$@"; done)");
    const std::string cluster =
        "chmod +x scontrol sbatch; rm -rf run arrays; PATH=$PWD:$PATH pursuit cluster "
        "--scheduler slurm --generator 'nauty-geng -cq 6 {shard}' --shards 7 --dir run ";
    BOOST_TEST(contains(output(cluster + "-- census"), "112 graphs"));
    BOOST_TEST(read("arrays") == "--array=0-3\n--array=0-2\n");
    output("export PARAMETERS=bf_continue,max_array_tasks=3; " + cluster + "-- census");
    BOOST_TEST(read("arrays") == "--array=0-2\n--array=0-2\n--array=0-0\n");

    const Outcome refused = run(cluster + "--scheduler-option=--refuse -- census");
    BOOST_TEST((refused.status == 2 && contains(refused.err, "sbatch exited with status 1")), refused);
    BOOST_TEST(read("arrays") == "--array=0-3\n");
}

BOOST_AUTO_TEST_CASE(a_mistake_is_found_before_anything_starts) {
    for (const auto& [words, named] :
         {std::pair{"--generator 'nauty-geng 5' -- census", "{shard}"},
          {"--generator 'nauty-geng 5 {shard}' -- census --by girht", "girht"},
          {"--generator 'nauty-geng 5 {shard}' -- pick --where planar --limit 1", "--limit"},
          {"--generator 'nauty-geng 5 {shard}' -- stats", "pick or search"},
          {"-- census", "--generator"},
          {"-- census <(echo Cl)", "pipe"}}) {
        const Outcome refused = run(std::string("pursuit cluster --shards 2 --dir run ") + words);
        BOOST_TEST((refused.status == 2 && contains(refused.err, named)), refused);
    }
    BOOST_TEST(!exists(folder() / "run"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
