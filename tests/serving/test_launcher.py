import configparser
import json
import plistlib
import shutil
import subprocess
import sys

import pytest

from quadconnect_tui.serving import launcher
from tests.serving.servers import wait_until

AWKWARD = '--event=50% "off" $(echo x) `y` \\ & Zoë\'s'


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    for variable, folder in {"HOME": "", "XDG_DATA_HOME": "data", "XDG_CONFIG_HOME": "set"}.items():
        monkeypatch.setenv(variable, str(tmp_path / folder))


@pytest.fixture
def witness(tmp_path):
    """A command that notes how it was started, and a way to read the note."""
    note = tmp_path / "note.json"
    code = (
        "import json,os,sys; json.dump([os.environ['QC_HOME'],sys.argv[2]],open(sys.argv[1],'w'))"
    )
    argv = [sys.executable, "-c", code, str(note), AWKWARD]
    return argv, lambda: json.loads(wait_until(lambda: note.exists() and note.read_text()))


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_a_menu_entry_and_an_autostart_entry_are_written(tmp_path, home):
    paths = launcher.install_launcher("kiosk", ["kiosk", "--window"])
    assert [path.parent for path in paths] == [
        tmp_path / "data/applications",
        tmp_path / "set/autostart",
    ]
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(paths[1])
    assert f'"QC_HOME={home}" "{sys.executable}"' in entry["Desktop Entry"]["Exec"]


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio to start a desktop entry")
def test_a_desktop_passes_every_argument_on_as_text(witness, tmp_path):
    argv, noted = witness
    content, _ = launcher.linux_files("kiosk", argv, "/a $b", terminal=False).values()
    (entry := tmp_path / "kiosk.desktop").write_bytes(content)
    subprocess.run(["gio", "launch", entry], check=True)
    assert noted() == ["/a $b", AWKWARD]


def test_the_mac_launcher_passes_every_argument_on_as_text(witness):
    argv, noted = witness
    script, agent = launcher.mac_files("kiosk", argv, "/a $b", terminal=False).values()
    subprocess.run(["sh"], input=script, check=True)
    assert noted() == ["/a $b", AWKWARD]
    assert plistlib.loads(agent)["ProgramArguments"][-1] == AWKWARD


def test_the_windows_launcher_escapes_what_cmd_would_act_on():
    files = launcher.windows_files("kiosk", ["C:\\A B\\python.exe", "5% & x"], None, terminal=False)
    assert {content.decode().splitlines()[-1] for content in files.values()} == {
        '"C:\\A B\\python.exe" ^"5%% ^& x^"'
    }
