"""The README and the docs are true: their quick examples run, and their links lead somewhere."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from benchmarks.simulated import simulated_store

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
EXAMPLES = {
    page.name: "".join(
        f"python - <<'END'\n{code}END\n" if language == "python" else code
        for language, code in blocks
    )
    for page, text in PAGES.items()
    if (blocks := re.findall(r"^```(sh|python)\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
}


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are written for bash")
@pytest.mark.parametrize("page", sorted(EXAMPLES))
def test_the_quick_examples_run(page, home, tmp_path):
    simulated_store(home, 60)
    done = subprocess.run(
        ["bash", "-euxc", EXAMPLES[page]],
        cwd=tmp_path,
        env=os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr


def test_links_lead_to_files_and_headings_that_exist():
    broken = []
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, "").lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            if not target.exists() or (anchor and anchor not in anchors):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[ROOT / "README.md"]
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
