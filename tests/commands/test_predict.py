import subprocess

import pytest

from tests.conftest import QC


def test_each_line_gets_seven_probabilities_with_0_for_a_full_column(qc):
    empty, full = qc("predict", "random", stdin="\ufeff\r\n444444").stdout.splitlines()
    assert list(map(float, empty.split())) == pytest.approx([1 / 7] * 7)
    assert full.split()[3] == "0"


@pytest.mark.parametrize(
    ("line", "reason"), [("4444444", "full"), ("7171717", "over"), ("48", "1 to 7")]
)
def test_a_bad_line_stops_it_after_the_good_ones(qc, line, reason):
    done = qc("predict", "random", stdin=f"4\n44\n{line}\n4\n", ok=False)
    assert len(done.stdout.splitlines()) == 2
    assert done.stderr.startswith("Line 3:")
    assert reason in done.stderr


def test_a_script_gets_each_answer_before_it_sends_the_next_line():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*QC, "predict", "random"], **pipes) as process:
        for moves in ("4", "44"):
            process.stdin.write(moves + "\n")
            assert len(process.stdout.readline().split()) == 7
