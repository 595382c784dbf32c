import pytest

from agents import skill
from agents.skill import keeping_columns, known_keeping_columns
from engine.batch import Batch

POSITIONS = Batch.from_text(["444444", "", "4", "444444"])
KEEPING = [[0, 0, 1, 0, 1, 0, 0], [0, 0, 0, 1, 0, 0, 0], [1] * 7, [0, 0, 1, 0, 1, 0, 0]]


def test_a_won_position_is_kept_by_its_winning_moves_and_a_lost_one_by_all():
    assert keeping_columns(POSITIONS).tolist() == KEEPING
    assert keeping_columns(POSITIONS[:0]).shape == (0, 7)


def test_a_position_is_solved_only_once():
    assert not known_keeping_columns(POSITIONS).any()
    keeping_columns(POSITIONS[:1])
    assert known_keeping_columns(POSITIONS).any(axis=1).tolist() == [True, False, False, True]
    solved = []
    assert keeping_columns(POSITIONS, lambda *step: solved.append(step[1:])).tolist() == KEEPING
    assert solved == [(2, 2)]


def test_an_interrupted_run_keeps_what_it_had_solved(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(skill, "POSITIONS_AT_ONCE", 1)
    with pytest.raises(KeyboardInterrupt):
        keeping_columns(POSITIONS, interrupt)
    assert known_keeping_columns(POSITIONS)[0].tolist() == KEEPING[0]


def test_a_damaged_cache_never_gives_a_wrong_answer(home):
    keeping_columns(POSITIONS)
    (cache,) = home.rglob("*.zlib")
    whole = cache.read_bytes()
    for place in range(len(whole)):
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :],
        ):
            cache.write_bytes(damaged)
            assert known_keeping_columns(POSITIONS).tolist() in (KEEPING, [[0] * 7] * 4)
    cache.write_bytes(whole[:100])
    assert keeping_columns(POSITIONS).tolist() == KEEPING


def test_answers_are_given_even_where_they_cannot_be_saved(home):
    home.write_text("a file in the way")
    assert keeping_columns(POSITIONS).tolist() == KEEPING
