"""describe, correlate and mediate, against scipy and statsmodels."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from scipy import stats

import armshelpers as arms
from armshelpers.statistics.mediation import path_estimates


@pytest.fixture
def data():
    rng = np.random.default_rng(5)
    x, e, f = rng.normal(size=(3, 60))
    columns = {"x": x, "m": 0.5 * x + e, "y": 0.4 * e - 0.3 * x + f, "id": range(60)}
    return pd.DataFrame(columns | {"g": list("abc") * 20, "pair": ["no", "yes"] * 30})


def test_descriptives():
    davis = arms.load("davis")
    result, values = arms.describe(davis), davis["reported_weight"].dropna()
    expected = [183, 17, values.mean(), values.std(), values.median(), values.min(), values.max()]
    expected += [stats.skew(values, bias=False), stats.kurtosis(values, bias=False)]
    assert_allclose(result.table.loc["reported_weight"], expected)
    for table in davis, davis.dropna():
        assert_allclose(arms.describe(table).correlations, table.corr(numeric_only=True))
    assert result.counts.set_index("group")["n"].to_dict() == {"female": 112, "male": 88}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 1000, 1001])
@pytest.mark.parametrize("shift", [0, 2**30])
def test_median_and_shape_at_any_size_and_mean(n, shift):
    values = pd.Series(np.random.default_rng(n).geometric(0.01, n) / 8)  # exact, even when shifted
    row = arms.describe(pd.DataFrame({"x": values + shift})).table.loc["x"]
    expected = [values.median() + shift, values.std(), values.skew(), values.kurt()]
    assert_allclose(row[["median", "sd", "skewness", "kurtosis"]], expected, rtol=1e-11)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("gap", [0, 5, 1e6])
def test_correlations_where_the_shared_rows_are_unusual(gap):
    x, y, z = np.random.default_rng(1).normal(size=(3, 60))
    first = np.arange(60) < 30
    data = pd.DataFrame(
        {"x": x + gap * first, "y": np.where(first, x + y, np.nan), "z": np.where(first, np.nan, z)}
    )
    r = arms.describe(data).correlations
    assert r.loc["x", "y"] == pytest.approx(stats.pearsonr(x[first], (x + y)[first])[0], abs=1e-9)
    assert r.loc["z", "x"] == pytest.approx(stats.pearsonr(x[~first], z[~first])[0], abs=1e-9)
    assert np.isnan(r.loc["y", "z"])
    assert np.isnan(arms.describe(data.assign(x=0.1 * first)).correlations.loc["x", "y"])


@pytest.mark.filterwarnings("error")
def test_describe_says_what_it_leaves_out(data):
    data = data.assign(bad=data["x"].astype(str).mask(data.index == 7, "1o.5"), empty=np.nan, k=0.1)
    result = arms.describe(data)
    assert list(result.table.index) == ["x", "m", "y", "k"]
    assert all(word in repr(result) for word in ["1o.5", "'empty'", "'id'"])
    assert result.table.loc["k", "sd"] == 0 and result.correlations["k"].isna().all()
    assert arms.describe(data.head(1), "x").table.loc["x", "n"] == 1
    with pytest.raises(arms.ArmsError, match="1o.5"):
        arms.describe(data, ["bad"])


def test_z_scores_have_a_mean_of_exactly_zero(data):
    assert arms.describe(data.assign(z=stats.zscore(data["x"])), "z").table.loc["z", "mean"] == 0


@pytest.mark.parametrize("seed", range(10))
def test_pearson(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(2, rng.integers(4, 80))) * 10.0 ** rng.integers(-6, 6, (2, 1))
    result, expected = (
        arms.correlate("x", "Y", pd.DataFrame({"x": x, "y": y})),
        stats.pearsonr(x, y),
    )
    assert_allclose([result.r, result.p], expected)
    assert_allclose([result.ci_low, result.ci_high], expected.confidence_interval())


def test_partial_and_part_are_correlations_of_residuals(data):
    result = arms.correlate("x", "y", data, controls=["m", "g"])
    x, y = (smf.ols(f"{name} ~ m + g", data).fit().resid for name in "xy")
    assert_allclose([result.r, result.part], [x.corr(y), x.corr(data["y"])])
    assert_allclose(result.p, smf.ols("y ~ x + m + g", data).fit().pvalues["x"])
    assert_allclose(result.ci_low, np.tanh(np.arctanh(result.r) - 1.959964 / np.sqrt(60 - 3 - 3)))


def test_perfect_and_zero_correlations_are_exact():
    data = pd.DataFrame({"x": [0.1, 0.2, 0.3, 0.4, 0.5], "u": [4, 1, 0, 1, 4]})
    perfect = arms.correlate("x", "y", data.assign(y=-3 * data["x"]))
    assert (perfect.r, perfect.ci_low, perfect.ci_high, perfect.p) == (-1, -1, -1, 0)
    assert arms.correlate("x", "u", data).r == 0


def test_kinds_of_column_give_the_same_result(data):
    yes = data["pair"] == "yes"
    expected = yes.astype(float).corr(data["y"])
    unused = pd.Categorical(data["pair"], ["maybe", "no", "yes"])
    for column in data["pair"], yes, yes.astype("boolean"), yes.astype("Int64"), unused:
        table = data.assign(pair=column).set_axis([0] * 60)
        assert_allclose(arms.correlate("pair", "y", table).r, expected)
        assert "pair" in repr(arms.mediate("pair", "m", "y", table, draws=100))


def test_missing_rows_are_counted(data):
    data["m"] = data["m"].astype("Float64").mask(data.index < 4)
    for result in arms.correlate("x", "y", data, "m"), arms.mediate("x", "m", "y", data):
        assert result.n == 56 and "4 of the 60" in repr(result)


def test_mediation_matches_a_plain_loop(data):
    def paths(sample):
        a, total = (np.polyfit(sample[:, 0], sample[:, j], 1)[0] for j in (1, 2))
        direct, b, _ = np.linalg.lstsq(np.c_[sample[:, :2], np.ones(len(sample))], sample[:, 2])[0]
        return a, b, direct, a * b, total

    # So many rows that the two regressions draw their resamples in batches of different sizes.
    data = data.sample(3001, replace=True, random_state=0)
    values, rng = data[["x", "m", "y"]].to_numpy(), np.random.default_rng(7)
    draws = [paths(values[rng.integers(3001, size=3001)]) for _ in range(200)]
    table = arms.mediate("x", "m", "y", data, draws=200, seed=7).table
    assert_allclose(table["estimate"], paths(values))
    assert_allclose(list(path_estimates(*values.T).values()), paths(values))
    assert_allclose(table[["ci_low", "ci_high"]].T, np.quantile(draws, [0.025, 0.975], axis=0))


def test_mediation_drops_resamples_without_both_groups(data):
    result = arms.mediate("x", "m", "y", data.assign(x=data.index == 0))
    assert abs(result.draws / 5000 - (1 - (59 / 60) ** 60)) < 0.03
    assert np.isfinite(result.table).all().all() and "too little variation" in repr(result)


def test_the_bootstrap_needs_little_memory(data):
    data = data.sample(20_000, replace=True, random_state=0)
    tracemalloc.start()
    arms.mediate("x", "m", "y", data, draws=1000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6  # The row numbers of all resamples alone would take 160 MB.


@pytest.mark.parametrize(
    "analysis",
    [lambda x, d: arms.correlate(x, "y", d, ["m"]), lambda x, d: arms.mediate(x, "m", "y", d)],
)
@pytest.mark.parametrize(
    ("x", "change", "named"),
    [
        ("piar", lambda d: d, "Did you mean 'pair'"),
        ("id", lambda d: d, "number the cases"),
        ("g", lambda d: d, "3 groups"),
        ("m", lambda d: d, "twice"),
        ("x", lambda d: d.assign(x=2 * d["m"]), "exactly from"),
        ("x", lambda d: d.assign(x=1), "'x' never varies"),
        ("x", lambda d: d.assign(y=1), "'y' never varies"),
        ("x", lambda d: d.assign(x=d["x"].astype(str).mask(d.index == 7, "1o.5")), "1o.5"),
        ("x", lambda d: d.assign(x=np.inf), "infinite"),
        ("x", lambda d: d.head(3), "have 3"),
        ("x", lambda d: "data", "DataFrame"),
    ],
)
def test_mistakes(data, analysis, x, change, named):
    with pytest.raises(arms.ArmsError, match=named):
        analysis(x, change(data))


def test_a_mediator_must_be_numbers(data):
    with pytest.raises(arms.ArmsError, match="'pair' holds groups"):
        arms.mediate("x", "pair", "y", data)
