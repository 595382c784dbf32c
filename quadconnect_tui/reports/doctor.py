"""The findings of `qc doctor`."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from storage.doctor import Finding

_STYLES = {"ok": "green", "warn": "bold yellow", "fail": "bold red"}


def is_ready(findings: dict[str, Finding]) -> bool:
    return all(finding.verdict != "fail" for finding in findings.values())


def doctor_report(findings: dict[str, Finding]) -> Group:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True, style="bold")
    table.add_column(overflow="fold")
    for name, (verdict, detail, remedy) in findings.items():
        advice = Text(f"\n{remedy}" if remedy else "", "italic")
        table.add_row(Text(verdict, _STYLES[verdict]), name.capitalize(), Text(detail) + advice)
    summary = "Ready for visitors." if is_ready(findings) else "Not ready: mend what failed."
    return Group(table, Text(f"\n{summary}", "bold"))


def doctor_json(findings: dict[str, Finding]) -> dict[str, object]:
    checks = {name: finding._asdict() for name, finding in findings.items()}
    return {"ready": is_ready(findings), "checks": checks}
