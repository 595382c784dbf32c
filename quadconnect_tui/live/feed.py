"""From a store to scenes, counting only what has changed since the last look."""

import threading
import time
from collections.abc import Callable, Sequence
from itertools import islice

from agents.behaviour.leaderboard import Standing, leaderboard
from agents.behaviour.results import Results
from agents.behaviour.summary import right_guesses
from agents.behaviour.tally import Tally
from engine.position import Position, Side
from quadconnect_tui.live.names import seat_name
from quadconnect_tui.live.scene import Flow, Scene, ShownGame
from quadconnect_tui.reports.stats.wording import events_title
from storage.follower import Update
from storage.players import Players
from storage.records import HUMAN, Game, Guess
from storage.store import Store
from storage.sync.targets import last_syncs

PLACES = 25
RECENT_GAMES = 12
SHORTEST_REPLAY = 7
ENDED_GAME_SECONDS = 8
JUST_PLAYED_SECONDS = 4


class Feed:
    def __init__(
        self, store: Store, events: Sequence[str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`events` are spelled as they are stored; none means all."""
        self.events = events
        self._store = store
        self._clock = clock
        self._follower = store.follow()
        self._turn = threading.Lock()
        self._games: dict[str, Game] = {}
        """Those that count, the latest to change last."""
        self._known_events: set[str] = set()
        self._tally = Tally()
        self._results = self._tally.results
        self._standings: list[Standing] = []
        self._live: set[str] = set()
        self._last_seen_live: dict[str, float] = {}
        self._last_move: tuple[Flow, float] | None = None
        self._guesses = right_guesses(())

    def latest_games(self, most: int) -> list[Game]:
        """Oldest first, and none that is in progress. Any thread may ask."""
        with self._turn:
            settled = (game for game in reversed(self._games.values()) if game.id not in self._live)
            return list(islice(settled, most))[::-1]

    def poll(self) -> Scene:
        update = self._follower.poll()
        # Where undo is allowed, a game stays open after its last move.
        playing = (game for game in update.live if not Position.parse(game.moves).is_over)
        live = {game.id for game in playing if self._counts(game)}
        if update.changed or update.removed or live != self._live:
            self._recount(update, live)
        if update.guesses:
            guesses = self._follower.guesses.values()
            self._guesses = right_guesses(list(filter(self._counts, guesses)))
        return self._scene(self._store.players)

    def _counts(self, record: Game | Guess) -> bool:
        return not record.excluded and (not self.events or record.event in self.events)

    def _recount(self, update: Update, live: set[str]) -> None:
        new = sorted(filter(self._counts, update.changed), key=lambda game: game.started_at or 0)
        with self._turn:
            touched = [*update.removed, *(game.id for game in update.changed)]
            old = {each: self._games.pop(each) for each in touched if each in self._games}
            self._games |= {game.id: game for game in new}
            self._live = live
        self._known_events |= {game.event for game in update.changed if not game.excluded}
        gone, come = Tally.of(list(old.values())), Tally.of(new)
        self._tally = self._tally + come - gone
        if come.wins or gone.wins:
            self._standings = leaderboard(self._tally.wins, PLACES)
        in_progress = Tally.of([self._games[each] for each in live])
        self._results = Results(self._tally.outcomes - in_progress.outcomes)
        for game in new:
            if game.id in live or game.id in self._last_seen_live:
                self._note_move(game, len(old[game.id].moves) if game.id in old else 0)

    def _note_move(self, game: Game, plies_before: int) -> None:
        for ply in range(plies_before, len(game.moves)):
            if game.movers[game.turns[ply]].agent == HUMAN and not game.assisted:
                previous = int(game.moves[ply - 1]) if ply else 0
                self._last_move = Flow(previous, int(game.moves[ply]) - 1), self._clock()

    def _scene(self, players: Players) -> Scene:
        now = self._clock()
        self._last_seen_live = {
            game: seen
            for game, seen in (self._last_seen_live | dict.fromkeys(self._live, now)).items()
            if game in self._games and now - seen < ENDED_GAME_SECONDS
        }
        if self._last_move and now - self._last_move[1] > JUST_PLAYED_SECONDS:
            self._last_move = None
        recent = [g for g in self.latest_games(RECENT_GAMES) if len(g.moves) >= SHORTEST_REPLAY]
        # Where there are too few boards, a game in progress comes before one that has ended.
        on_show = sorted(self._last_seen_live, key=lambda game: game not in self._live)
        return Scene(
            title=", ".join(self.events) or events_title(self._tally),
            is_read=True,
            other_events=() if self._games else sorted(self._known_events),
            tally=self._tally,
            results=self._results,
            standings=self._standings,
            names={each.player: players.label(each.player) for each in self._standings},
            playing=len(self._live),
            on_show=[_shown(self._games[each], players) for each in on_show],
            recent=[_shown(game, players) for game in reversed(recent)],
            just_played=self._last_move[0] if self._last_move else None,
            guesses=self._guesses,
            last_syncs=last_syncs(self._store),
        )


def _shown(game: Game, players: Players) -> ShownGame:
    return ShownGame(game.moves, *(seat_name(game, side, players) for side in Side))
