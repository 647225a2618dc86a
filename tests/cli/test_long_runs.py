"""Sweeps and proofs that are interrupted, and that lose a worker of their cluster."""

import json
import os
import signal
import subprocess
import time

import pytest
from distributed import Client, LocalCluster

from tests.helpers import CLASSIC
from tests.terminal import WORDLE


@pytest.fixture
def commands(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(CLASSIC.answers[::3]))
    (tmp_path / "guesses.txt").write_text("\n".join(CLASSIC.guesses[::3]))
    options = ["--words", tmp_path / "answers.txt", "--guesses", tmp_path / "guesses.txt", "--json"]
    return {
        "openers": [WORDLE, "openers", *CLASSIC.answers[::9], *options],
        "optimal": [WORDLE, "optimal", *options],
    }


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, "it ended before it could be interrupted"
        time.sleep(0.01)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_sweep_resumes(commands, home, stop):
    sweep = subprocess.Popen(commands["openers"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    wait_for(
        lambda: any(path.read_text().count("}") > 1 for path in home.glob("cache/*.jsonl")), sweep
    )
    sweep.send_signal(stop)
    out, notes = sweep.communicate()  # which also waits for its workers to end
    assert (out, b"Traceback" in notes) == (b"", False)
    (journal,) = home.glob("cache/*.jsonl")
    marked = json.loads(journal.read_text().splitlines()[1]) | {"total": 1, "mean": 0}
    journal.write_text(f"{journal.read_text()}\n{json.dumps(marked)}\n{{cut short")
    openers = json.loads(subprocess.check_output(commands["openers"]))["openers"]
    assert (openers[0], len(openers)) == (marked, len(CLASSIC.answers[::9]))
    assert not journal.exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_proof_resumes(home, stop):
    command = [WORDLE, "optimal", "--words", "classic", "--json"]
    proof = subprocess.Popen(command, stdout=subprocess.PIPE)
    wait_for(lambda: list(home.glob("cache/proof-*.json")), proof)
    proof.send_signal(stop)
    out = proof.communicate()[0]
    if stop == signal.SIGINT:
        assert (proof.returncode, json.loads(out)["proven"]) == (130, False)
    (path,) = home.glob("cache/proof-*.json")
    saved = json.loads(path.read_text())["progress"]
    resumed = subprocess.run([*command, "--time-limit", "0"], capture_output=True, check=True)
    assert b"Resuming" in resumed.stderr
    assert json.loads(resumed.stdout)["total"] == sum(map(len, saved["best"].values()))
    assert json.loads(path.read_text())["progress"]["trials"] == saved["trials"]


@pytest.mark.parametrize("name", ["openers", "optimal"])
def test_a_cluster_outlives_a_worker(commands, name):
    expected = json.loads(subprocess.check_output(commands[name]))
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        pids = client.run(os.getpid)
        run = subprocess.Popen(
            [*commands[name], "--cluster", cluster.scheduler_address], stdout=subprocess.PIPE
        )
        victim = next(iter(pids))
        wait_for(lambda: client.processing()[victim], run)
        os.kill(pids[victim], signal.SIGKILL)
        assert json.loads(run.communicate()[0]) == expected
