"""A program's clocks and entropy are the same in each run, and its pauses take no time."""

import subprocess

import pytest

from hoarding.grader.build import prebuilt
from hoarding.grader.program import Run
from hoarding.grader.sandbox import open_sandbox

SOURCE = r"""
#include <chrono>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <random>
#include <sys/random.h>
#include <sys/time.h>
#include <thread>
#include <unistd.h>
using namespace std::chrono;
void show(long value) { printf("%ld\n", value); }
#define TIMED(pause) { auto start = steady_clock::now(); pause; show((steady_clock::now() - start) / 1s); }
int main(int, char **argv) {
    long word;
    timeval moment, span = {60, 0};
    timespec minute = {60, 0};
    if (argv[1][0] == 'c') {
        show(time(0)), show(clock()), show(getpid()), show(std::random_device()());
        gettimeofday(&moment, 0), show(moment.tv_usec);
        show(system_clock::now().time_since_epoch().count()), show(steady_clock::now().time_since_epoch().count());
        getrandom(&word, 8, 0), show(word);
        getentropy(&word, 8), show(word);
        read(open("/dev/urandom", O_RDONLY), &word, 8), show(word);
        std::ifstream("/dev/random").read((char *)&word, 8), show(word);
        return 0;
    }
    TIMED(sleep(60)) TIMED(usleep(60000000)) TIMED(nanosleep(&minute, 0)) TIMED(std::this_thread::sleep_for(60s))
    TIMED(std::this_thread::sleep_until(start + 60s)) TIMED(clock_nanosleep(CLOCK_MONOTONIC, 0, &minute, 0))
    TIMED(select(0, 0, 0, 0, &span)) TIMED(poll(0, 0, 60000))
    TIMED(for (clock_t end = clock() + 60 * CLOCKS_PER_SEC; clock() < end;) {})
    return system("sleep 60");
}
"""


@pytest.fixture(scope="module", params=[[], pytest.param(["-fsanitize=address"], marks=pytest.mark.slow)])
def binary(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("steady") / "program"
    subprocess.run(["g++", "-w", *request.param, "-x", "c++", "-", "-o", path], input=SOURCE.encode(), check=True)
    return path


def test_every_source_of_chance_gives_the_same_in_each_run_and_kind_of_sandbox(binary, monkeypatch):
    outputs = set()
    for kind in ("", "none"):
        monkeypatch.setenv("HOARDING_SANDBOX", kind)
        with open_sandbox(2) as sandbox, prebuilt(binary, sandbox) as built:
            outputs |= {result.stdout for result in built.program.run([Run(args=("chance",))] * 2)}
    [output] = outputs
    assert output.startswith(b"1600000000\n")
    assert len(set(output.split())) == 11


def test_ten_minutes_of_pauses_only_move_the_clocks(binary):
    with open_sandbox(1) as sandbox, prebuilt(binary, sandbox) as built:
        [result] = built.program.run([Run(args=("pauses",))])
    assert (result.ending, result.exit_code, result.stdout) == ("exited", 0, b"60\n" * 9)
