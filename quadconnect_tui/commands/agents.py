from quadconnect_tui.commands.options import Json


def command(json: Json = False) -> None:
    """List the opponents: built in, shipped, and trained here.

    Example: qc agents
    """
    from dataclasses import asdict

    from rich.table import Table

    from agents.registry import MAX_DEPTH, MINIMAX_DEPTHS, listings
    from quadconnect_tui.console import out, print_json

    if json:
        print_json({"agents": [asdict(listing) for listing in listings()]})
        return
    every_depth = f"Looks N moves ahead, from minimax:1 to minimax:{MAX_DEPTH}."
    table = Table("agent", "who it is", box=None, pad_edge=False)
    table.columns[0].style = "bold cyan"
    table.columns[0].no_wrap = True
    for listing in listings():
        if listing.name not in MINIMAX_DEPTHS:
            table.add_row(listing.name, listing.description)
        elif MINIMAX_DEPTHS[listing.name] == 1:
            table.add_row("minimax:N", every_depth)
    out.print(table)
