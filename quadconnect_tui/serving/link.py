"""The unguessable link, and how the operator is shown it."""

import secrets
import socket
from collections.abc import Sequence
from ipaddress import ip_address

import psutil
import segno
from rich.text import Text

from quadconnect_tui.console import err, out
from storage.files import make_folder
from storage.home import data_home
from storage.state import State, load_state, save_state

SECRET_BYTES = 16
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


class _Link(State):
    secret: str = ""


def new_secret() -> str:
    return secrets.token_urlsafe(SECRET_BYTES)


def lasting_secret(name: str, renew: bool) -> str:
    """The same after a restart, so that a tablet finds its way back by itself."""
    folder = data_home() / "links"
    link = load_state(folder / f"{name}.json", _Link)
    if renew or not link.secret:
        link.secret = new_secret()
        make_folder(folder)
        folder.chmod(0o700)
        save_state(folder / f"{name}.json", link)
    return link.secret


def reachable_hosts(listening_on: str) -> list[str]:
    """The addresses under which a server is found, the likeliest for a tablet first."""
    if not ip_address(listening_on).is_unspecified:
        return [listening_on]
    family = socket.AF_INET6 if ":" in listening_on else socket.AF_INET
    own = [each for adapter in psutil.net_if_addrs().values() for each in adapter]
    addresses = [ip_address(each.address) for each in own if each.family == family]
    # Home and hotspot networks (192.168) come before those of containers (172) and VPNs (10).
    addresses.sort(key=lambda each: (each.is_loopback, each.is_link_local, -int(each)))
    return [str(address) for address in addresses]


def link_to(host: str, port: int, secret: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/{secret}/"


def announce(hosts: Sequence[str], port: int, secret: str) -> None:
    outward = [host for host in hosts if not ip_address(host).is_loopback]
    links = [link_to(host, port, secret) for host in outward or hosts]
    err.print(qr_code(links[0]))
    out.print(*links, sep="\n", soft_wrap=True)
    if outward:
        err.print("Anyone on this network who has the link can open it. Ctrl+C stops serving.")
    else:
        err.print("Only this computer can open the link; --host 0.0.0.0 lets a tablet in.")
        err.print("Ctrl+C stops serving.")


def qr_code(link: str) -> Text:
    """Dark on light whatever the terminal's colours, as cameras expect."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    lines = (
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return Text("\n").join(Text(line, style="#000000 on #ffffff") for line in lines)
