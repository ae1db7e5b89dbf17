import json

from typer.testing import CliRunner

from benchmarks.__main__ import app
from benchmarks.bench import Row, p99


def test_a_quick_run_reports_the_chosen_measures_as_a_table_and_as_json():
    result = CliRunner().invoke(app, ["--quick", "writes"], catch_exceptions=False)
    rows = json.loads(result.stdout)["rows"]
    assert [row["name"].split(",")[0] for row in rows] == ["Post", "Check"]
    assert all(row["ratio"] == row["ours"] / row["against"] for row in rows)
    assert result.exit_code == (0 if all(row["holds"] for row in rows) else 1)
    assert "Holds" in result.stderr


def test_a_target_is_either_a_most_or_a_least():
    assert Row("slower", 3, 2, "ms", "≤", 1.5).holds
    assert not Row("slower", 4, 2, "ms", "≤", 1.5).holds
    assert Row("faster", 2, 3, "ms", "≥", 1.5).holds
    assert not Row("faster", 3, 2, "ms", "≥", 1.5).holds


def test_p99_leaves_out_the_slowest_hundredth():
    assert p99(range(200, 0, -1)) == 198
