import typer

from quadconnect_tui.commands.options import Json


def command(as_json: Json = False) -> None:
    """Check a booth before the doors open.

    Looks at the store, free space, the clock, the models, this terminal and unsynced games, and
    repairs a damaged file from the last shared store. Exits with 1 if a check fails.

    Example: qc doctor
    """
    import logging

    from quadconnect_tui.checkup import check_booth
    from quadconnect_tui.console import err, out, print_json, progress_bar
    from quadconnect_tui.reports.doctor import doctor_json, doctor_report, is_ready
    from storage.store import Store

    # The store's warnings about damaged files only say to run this command.
    logging.getLogger("storage").setLevel(logging.ERROR)
    with progress_bar() as progress:
        findings = check_booth(Store.open(), err, progress)
    if as_json:
        print_json(doctor_json(findings))
    else:
        out.print(doctor_report(findings))
    if not is_ready(findings):
        raise typer.Exit(1)
