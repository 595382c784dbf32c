import os
import subprocess
import sys

import pytest

KERNEL = """
from engine.compiled import kernel
from step import step

@kernel("int64(int64)")
def total(n):
    return 0 if n == 0 else step(n) + total(n - 1)

print(total(3), "loaded" if total.stats.cache_hits else "compiled")
"""
STEP = "from engine.compiled import inlined\nstep = inlined(lambda n: n * {factor})\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache the Linux way")


@pytest.fixture
def launch(tmp_path):
    def run(factor=1):
        (tmp_path / "kernel.py").write_text(KERNEL)
        (tmp_path / "step.py").write_text(STEP.format(factor=factor))
        return subprocess.check_output(
            [sys.executable, "-B", tmp_path / "kernel.py"],
            env=os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")},
            text=True,
        ).strip()

    return run


def test_a_kernel_is_cached_until_its_cache_is_cut_off_or_a_source_changes(launch, tmp_path):
    assert launch() == "6 compiled"
    assert launch() == "6 loaded"
    assert launch(factor=2) == "12 compiled"
    for code in (tmp_path / "cache").rglob("*.nbc"):
        code.write_bytes(code.read_bytes()[:100])
    assert launch() == "6 compiled"


def test_a_kernel_runs_where_no_cache_can_be_written(launch, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert launch() == "6 compiled"
    assert not (tmp_path / "__pycache__").exists()
