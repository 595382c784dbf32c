import json


def test_a_seed_repeats_a_match(qc):
    first, again = (qc("match", "random", "random", "--seed", 3, "--json").stdout for _ in "12")
    result = json.loads(first)
    assert first == again
    assert result["wins"] + result["draws"] + result["losses"] == result["games"] == 100
    assert result["distinct_games"] > 90


def test_three_agents_play_a_round_robin_and_are_ranked(qc):
    table = qc("match", "random", "minimax:4", "minimax:1", "--seed", 1).stdout
    assert table.index("1 minimax:4") < table.index("2 minimax:1") < table.index("3 random")
    assert max(map(len, table.splitlines())) <= 80


def test_recorded_games_never_count_as_human(qc):
    qc("match", "random", "random", "--games", 10, "--record", "Lab")
    stats = json.loads(qc("stats", "--event", "lab", "--json").stdout)
    assert stats["games"] == 10
    assert stats["agents"]["random"]["moves"] == stats["moves"]


def test_an_agent_that_cannot_play_gets_a_remedy(qc):
    assert "1 to 12" in qc("match", "minimax:13", "random", ok=False).stderr
    assert "perfect" in qc("match", "nobody", "random", ok=False).stderr
    assert "qc play" in qc("match", "human", "random", ok=False).stderr
