"""Which agent is an event's clone. Imports nothing heavy."""

import re
from hashlib import blake2b

from agents.clones import library

MAX_PLAIN_LENGTH = 24


def event_clone_name(event: str) -> str:
    """`crowd-smd2021` for smd2021; a hash stands in for whatever cannot be part of a name."""
    plain = re.sub(r"[^a-z0-9]+", "-", event)[:MAX_PLAIN_LENGTH].strip("-")
    digest = "" if plain == event else blake2b(event.encode(), digest_size=4).hexdigest()
    return "-".join(part for part in (library.CROWD, plain, digest) if part)


def event_agent(event: str) -> str:
    """The event's clone once it has one, and until then `crowd`."""
    name = event_clone_name(event)
    return name if name in library.names() else library.CROWD
