import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest

from tests.conftest import QC


def test_it_prints_each_position_with_its_score_and_ignores_the_rest_of_the_line(qc):
    done = qc("solve", stdin="226744515337 99\r\n\n121212\tmine\n44553")
    assert done.stdout.splitlines() == ["226744515337 7", " 1", "121212 18", "44553 -18"]


@pytest.mark.parametrize(("bad", "cause"), [("4444444", "full"), ("7171717", "over")])
def test_it_stops_at_an_illegal_or_finished_position_and_names_the_line(qc, bad, cause):
    done = qc("solve", "--no-book", "--threads", 1, stdin=f"121212\n{bad}\n44553\n", ok=False)
    assert done.stdout == "121212 18\n"
    assert "Line 2" in done.stderr
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_it_answers_line_by_line_in_under_300_mb_and_stops_on_ctrl_c():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [*QC, "solve", "--no-book"]
    with subprocess.Popen(command, text=True, preexec_fn=heed_ctrl_c, **pipes) as solving:
        try:
            print("121212", file=solving.stdin, flush=True)
            assert solving.stdout.readline() == "121212 18\n"
            # By the first answer, a thread is deep in the search of the empty board.
            print("226744515337\n", file=solving.stdin, flush=True)
            assert solving.stdout.readline() == "226744515337 7\n"
            assert psutil.Process(solving.pid).memory_info().rss < 300e6
            solving.send_signal(signal.SIGINT)
            assert solving.wait(timeout=10) != 0
            assert "Traceback" not in solving.stderr.read()
        finally:
            solving.kill()
