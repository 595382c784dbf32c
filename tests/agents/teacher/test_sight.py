import numpy as np

from agents.clones.teacher.features import teacher_features
from agents.clones.teacher.sight import Sight
from engine.batch import Batch
from engine.minimax import WIN, column_values


def test_gains_rank_moves_exactly_as_minimax_does_at_one_ply(boards):
    boards = boards[boards.legal.all(axis=1)]
    values = column_values(boards, 1)
    quiet = (values < WIN).all(axis=1)
    before = values - Sight.of(boards).ours_now.gains[0]
    assert quiet.sum() > 100
    assert (np.ptp(before[quiet], axis=1) == 0).all()


def test_gains_after_a_move_give_minimax_its_values_at_two_plies(boards):
    boards = boards[boards.legal.all(axis=1)]
    sight, shallow, deep = Sight.of(boards), column_values(boards, 1), column_values(boards, 2)
    best_reply = np.where(sight.open_after, sight.theirs_after.gains[0], -1).max(axis=2)
    quiet = np.abs(deep) < WIN
    assert (deep == shallow - best_reply)[quiet].all()
    assert ((deep == -WIN) == (sight.theirs_after.wins[0].any(axis=2) & (shallow < WIN))).all()


def test_a_reply_that_makes_an_open_three_is_seen_as_unstoppable():
    unstoppable = Sight.of(Batch.from_text(["445"])).theirs_after_reply.unstoppable[0]
    assert np.flatnonzero(unstoppable[3]).tolist() == [2, 5]
    assert not unstoppable[2].any()


def test_features_depend_on_the_board_and_not_on_the_order_of_its_moves():
    one, reordered, other = teacher_features(Batch.from_text(["4453", "5344", "4435"]))
    assert (one == reordered).all()
    assert (one != other).any()
