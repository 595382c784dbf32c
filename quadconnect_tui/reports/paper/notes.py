"""The words of the report on the paper."""

from agents.clones.networks.network import HOW_TO_INSTALL
from agents.paper.expert_study import EXPERT_DEPTH, EXPERT_ONLY
from agents.paper.people_study import FEWEST_GAMES

WAYS_OF_COUNTING = {
    "test_games": ("test games", "people's moves in games set aside before training"),
    "papers_way": ("paper's way", "states split off at random, the random side's moves among them"),
    "expert_moves": (
        "expert's",
        "the expert's moves among such states, often on boards trained on",
    ),
    "unseen": ("unseen", "moves on boards that no model here has trained on"),
    "people": ("people's", "unseen boards with 8 or more discs from people's games"),
    "simulated_people": ("simulated", "unseen boards with 8 or more discs from simulated people"),
}
EXPERT_ROWS = (
    f"{EXPERT_ONLY} learned from the expert's moves alone. paper-mlp on these games is the "
    "experiment that the paper leaves open. xgb and resnet are the shipped models, trained on far "
    "more positions than this run makes."
)
EMPTY_BOARD = (
    "Above, deterministic players are given varied openings. From the empty board they have only "
    "two games, one in each seat:"
)
NO_PEOPLE = (
    f"Not rerun: this needs {FEWEST_GAMES} different games of people. Play some with `qc kiosk`, "
    "or bring some in with `qc import`."
)
NO_PYTORCH = f"PyTorch is missing, so no network was trained.\n{HOW_TO_INSTALL}"
INFERENCES = (
    f"The expert is minimax:{EXPERT_DEPTH}. The paper gives neither its depth nor its scoring.",
    "Its accuracy counts the random side's moves too, and splits states rather than games. "
    "Its count of over 330,000 states from 30,000 games points to both sides' moves.",
    "Its 100% and 0% against MiniMax come from deterministic players repeating the same games.",
    "Its Figure 4 comes from games against random, and its Figure 3 from all games.",
    "paper-mlp plays the move with the most points expected, a tie counting half.",
    "Its training settings and its coding of the cells are not given, so we use usual ones.",
    "Its people's games are not public, so ours differ in who played, and whom.",
)
