"""The rerun of the paper, as JSON. What is quoted is kept apart from what was measured."""

from collections.abc import Sequence
from dataclasses import asdict

from agents.behaviour.published import CREDIT
from agents.behaviour.rate import Rate
from agents.paper import quoted
from agents.paper.rerun import Rerun
from agents.paper.study import Entry, Study
from quadconnect_tui.reports.figures import rate_json
from quadconnect_tui.reports.paper.notes import INFERENCES


def as_json(rerun: Rerun) -> dict[str, object]:
    return {
        "size": asdict(rerun.size),
        "seed": rerun.seed,
        "networks_trained": rerun.networks_trained,
        "people": rerun.people and _study(rerun.people),
        "expert": _study(rerun.expert),
        "quoted": {
            "from": CREDIT,
            "overall_wins": {"human": quoted.PEOPLE_WINS, "paper-mlp": quoted.FIRST_MODEL_WINS},
            "people": _quotes(quoted.ON_PEOPLE),
            "expert": _quotes(quoted.ON_THE_EXPERT),
        },
        "inferences": INFERENCES,
    }


def _study(study: Study) -> dict[str, object]:
    def entries(group: Sequence[Entry]) -> dict[str, object]:
        return {
            entry.name: {
                "accuracy": _rates(entry.accuracy),
                "wins": _rates(entry.wins),
                "empty_board_wins": _rates(entry.empty_board_wins),
                "counts": entry.table.tolist(),
                "table_distance": study.distance(entry),
                "settings": entry.settings,
            }
            for entry in group
        }

    return {
        "games": study.games,
        "moves": study.moves,
        "original": entries([study.original]),
        "reproduced": entries(study.reproduced),
        "ours": entries(study.ours),
        "ours_without_rules": entries(study.ours_without_rules),
    }


def _rates(rates: dict[str, Rate]) -> dict[str, object]:
    return {name: rate_json(rate) for name, rate in rates.items()}


def _quotes(quotes: Sequence[quoted.Quoted]) -> dict[str, object]:
    return {
        quote.model: {
            "accuracy": quote.accuracy or None,
            "wins": quote.wins,
            "shares": None if quote.table is None else quote.table.tolist(),
            "table_distance": quote.distance,
        }
        for quote in quotes
    }
