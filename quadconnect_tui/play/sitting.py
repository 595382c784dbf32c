"""Game after game between the same two seats. A move is stored before it joins the position."""

from time import monotonic
from typing import Literal, NamedTuple

from agents.agent import Agent
from engine.position import Position, Side
from quadconnect_tui.play.opponent import Opponent, Reply, milliseconds_since
from storage.live import LiveGame
from storage.records import HUMAN, Game, Mover
from storage.store import Store

First = Literal["me", "opponent", "alternate"]


class Score(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Sitting:
    def __init__(
        self,
        store: Store | None,
        event: str,
        opponent: str | Agent,
        *,
        title: str = "",
        player: str = "",
        name: str = "",
        first: First = "me",
        excluded: bool = False,
        aids: bool = False,
    ) -> None:
        """Without a `store`, nothing is recorded. `aids` are undo and hints.

        The person is logged as the id `player` and shown as `name`; the opponent as `title`.
        """
        self.event = event
        self.name = name
        self.opponent = Opponent(opponent, title)
        self.aids = aids
        self.position = Position()
        self.person = Side.SECOND if first == "opponent" else Side.FIRST
        self.assisted = False
        self.game: Game | None = None
        """The present game as it is stored."""
        self._store, self._player, self._first, self._excluded = store, player, first, excluded
        self._live: LiveGame | None = None
        self._earlier_games = Score()
        self._turn_began = monotonic()

    @property
    def is_recorded(self) -> bool:
        return self._store is not None

    @property
    def score(self) -> Score:
        wins, draws, losses = self._earlier_games
        winner = self.position.winner
        return Score(
            wins + (winner is self.person),
            draws + (winner is None and self.position.is_over),
            losses + (winner is self.person.other),
        )

    @property
    def awaits_agent(self) -> bool:
        return not self.position.is_over and not self.awaits_person

    @property
    def awaits_person(self) -> bool:
        seated = self.opponent.is_person or self.position.side_to_move is self.person
        return seated and not self.position.is_over

    @property
    def can_undo(self) -> bool:
        return self.aids and self._plies_to_undo <= self.position.ply

    @property
    def _plies_to_undo(self) -> int:
        """Back to before the last move that a person made."""
        agent_moved_last = not self.opponent.is_person and self.position.side_to_move is self.person
        return 2 if agent_moved_last else 1

    def start_clock(self) -> None:
        """A person's think time runs from when they can see the board that they must answer."""
        self._turn_began = monotonic()

    def play(self, column: int) -> None:
        """A person's move."""
        player = self._player if self.position.side_to_move is self.person else ""
        self.answer(Reply(column, Mover(HUMAN, player), milliseconds_since(self._turn_began)))

    def answer(self, reply: Reply) -> None:
        position = self.position.play(reply.column)
        if live := self._log():
            live.record(*reply)
            self.game = live.game
        self.position = position
        self.start_clock()
        if position.is_over and not self.aids:
            self.close()

    def undo(self) -> None:
        plies = self._plies_to_undo
        if live := self._log():
            live.undo(plies)
            self.game = live.game
        self.position = self.position.after(self.position.ply - plies)
        self.assisted = True

    def mark_assisted(self) -> None:
        if not self.assisted and (live := self._log()):
            live.mark_assisted()
            self.game = live.game
        self.assisted = True

    def next_game(self) -> None:
        self.close()
        self._earlier_games = self.score
        if self._first == "alternate" and self.position.moves:
            self.person = self.person.other
        self.position, self.assisted, self.game = Position(), False, None

    def close(self) -> None:
        """A game that is not over stays in the store as unfinished."""
        live, self._live = self._live, None
        if live is not None:
            live.close()

    def _log(self) -> LiveGame | None:
        if self._live is None and self._store is not None:
            self._live = self._store.begin(
                self.event, opponent=self.opponent.name, excluded=self._excluded
            )
        return self._live
