import numpy as np
import pytest

from agents.clones import library
from agents.clones.leaves import Leaves
from agents.clones.teacher.features import teacher_features


@pytest.mark.parametrize("count", [1, 7, 50])
def test_the_leaves_add_up_to_what_xgboost_predicts(boards, count):
    booster = library.load("xgb").model.forest.booster
    rows = teacher_features(boards[-count:])[:, 0].astype(np.float32)
    assert (Leaves(booster).scores(rows) == booster.inplace_predict(rows)).all()
