"""What a sync did, in a few plain lines."""

from quadconnect_tui.reports.figures import counted
from storage.sync.report import Counts, SyncReport


def sync_lines(report: SyncReport) -> list[str]:
    sent, received = ("Would send", "Would receive") if report.dry_run else ("Sent", "Received")
    lines = [
        _headline(report),
        f"{sent}: {_things(report.sent)}.",
        f"{received}: {_things(report.received)}.",
        f"Still waiting: {_waiting(report)}.",
    ]
    if report.not_received:
        lines.append(f"Left there: {_things(report.not_received)}.")
    return lines + [f"Repaired {name}." for name in report.repaired]


def damage_lines(report: SyncReport) -> list[str]:
    fate = "" if report.dry_run else " It was set aside; any store that has its games resends them."
    return [
        f"{name} at the target is damaged: {why}.{fate}" for name, why in report.damaged.items()
    ]


def _headline(report: SyncReport) -> str:
    if report.dry_run:
        start = ", where a new shared store would be started" if report.started else ""
        return f"Dry run with {report.target}{start}"
    return f"{'Started a new shared store at' if report.started else 'Synced with'} {report.target}"


def _waiting(report: SyncReport) -> str:
    parts = [_things(report.waiting)] if report.waiting else []
    if report.waiting.names:
        parts[0] += " (typed names go only with --names)"
    if report.in_progress:
        parts.append(f"{counted(report.in_progress, 'game')} in progress")
    return ", ".join(parts) or "nothing"


def _things(counts: Counts) -> str:
    worded = [
        (counts.games, counted(counts.games, "game")),
        (counts.guesses, f"{counts.guesses:,} {'guess' if counts.guesses == 1 else 'guesses'}"),
        (counts.corrections, counted(counts.corrections, "correction")),
        (counts.forgotten, counted(counts.forgotten, "forgotten player")),
        (counts.names, counted(counts.names, "name")),
    ]
    return ", ".join(words for number, words in worded if number) or "nothing"
