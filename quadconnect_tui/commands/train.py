from pathlib import Path
from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Json, Player, Seed, complete_agent

MAX_TRIALS = 1_000


def complete_kind(typed: str) -> list[str]:
    from agents.clones.kinds import KINDS

    return [kind for kind in KINDS if kind.startswith(typed)]


def command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The clone is then the agent of this name.")
    ] = "clone",
    events: Events = None,
    player: Player = None,
    from_scratch: Annotated[
        bool,
        typer.Option("--from-scratch", help="Learn from these games alone, not on top of crowd."),
    ] = False,
    teacher: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT", help="Clone this agent, not people.", autocompletion=complete_agent
        ),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games the teacher is watched in.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="KIND",
            help="people (the default for people), xgb (the default for a teacher), resnet, "
            "board-resnet, paper-mlp, paper-resnet or paper-xgb.",
            autocompletion=complete_kind,
        ),
    ] = None,
    tune: Annotated[
        int,
        typer.Option(
            metavar="TRIALS",
            min=0,
            max=MAX_TRIALS,
            help="Search this many settings on validation games. It trains from scratch.",
        ),
    ] = 0,
    seed: Seed = 0,
    output: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", file_okay=False, help="Write the model there; do not install it."
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Fit a clone of people or of an agent. With no source, it learns from all human moves.

    Example: qc train visitors --event smd2021
    """
    from agents.clones import library
    from engine.errors import QuadConnectError
    from quadconnect_tui.console import out, print_json, progress_bar
    from storage.store import Store

    if teacher is not None and (events or player is not None):
        raise QuadConnectError("Clone an agent with --teacher, or people with --event or --player.")
    if teacher is None and games is not None:
        raise QuadConnectError(
            "--games goes with --teacher, as in: --teacher minimax:3 --games 500"
        )
    if output is None:
        name = library.trainable_name(name)
    else:
        output.mkdir(parents=True, exist_ok=True)  # A bad path should fail before the training.

    with progress_bar() as progress:
        from agents.clones.kinds import KIND_FOR_PEOPLE, KIND_FOR_TEACHERS
        from quadconnect_tui.reports import training as report

        store = Store.open()
        stored = store.games(events or ())
        if teacher is None:
            from agents.clones.people.training import Recipe, train_on_people
            from agents.clones.people.twin import with_twin

            person = "" if player is None else store.players.resolve(player, among=stored)
            if person in store.players.forgotten:
                raise QuadConnectError("That player asked to be forgotten, so gets no clone.")
            recipe = Recipe((model or KIND_FOR_PEOPLE).lower(), person, from_scratch, tune, seed)
            training = with_twin(train_on_people(name, stored, recipe, progress), stored, progress)
            clone = training.clone
        else:
            from agents.clones.teacher.cloning import DEFAULT_GAMES, clone_teacher
            from agents.registry import load_agent

            training = None
            clone = clone_teacher(
                name,
                load_agent(teacher),
                kind=(model or KIND_FOR_TEACHERS).lower(),
                games=DEFAULT_GAMES if games is None else games,
                trials=tune,
                seed=seed,
                stored=stored,
                progress=progress,
            )
        folder = library.save(clone) if output is None else library.write(clone, output)
    if json:
        print_json(report.as_json(clone, training, folder))
    else:
        out.print(report.render(clone, training, output))
