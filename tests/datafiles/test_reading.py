"""arms.read on text files as people save them."""

import ast
import contextlib
import csv
import io
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import armshelpers as arms
from armshelpers.datafiles import opening, reading, scanning, shortcut
from armshelpers.datafiles.delimited import read_cells
from armshelpers.locations import DATA, NOTEBOOKS

TABLE = pd.DataFrame(
    {
        "name": ["Zoë", "Al", "Bo", "Cy"],
        "dose": ["None", "low", "None", "high"],
        "age": [21, 23, 30, 22],
        "score": [7.5, 0.435, np.nan, -1.25],
    }
)
CLEAN = TABLE.to_csv(index=False, lineterminator="\n")
DUTCH = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def write_and_read(contents, **arguments):
        path = tmp_path / "data.csv"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        if path.stat().st_size < 100_000:
            assert_both_paths_agree(path, **arguments)
        return arms.read(path, **arguments)

    return write_and_read


def follow_advice(read, contents, argument, mentions):
    """Read, expect a refusal, and read again with the argument just as the message spells it."""
    with pytest.raises(arms.ArmsError, match=mentions) as refusal:
        read(contents)
    value = re.search(rf"\b{argument}=(.+?)(\.$|\. | if )", str(refusal.value))[1]
    return read(contents, **{argument: ast.literal_eval(value)})


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN.encode("utf-8-sig"),
        DUTCH.replace("\n", "\r\n").encode("cp1252"),
        DUTCH.replace(";", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "|"),
        CLEAN.replace("30,", "30,NA").replace(",", "  "),
        "sep=;\n" + DUTCH,
        "Study 2, wave 1, final\nDate:,2024\n\n" + CLEAN,
        "Study 2, wave 1;;;\n;;;\n" + DUTCH,
        "".join(f",{line},,\n,,,,,,\n" for line in CLEAN.splitlines()),
        CLEAN.replace(",", "\xa0 , "),
        CLEAN.replace("-", "−").replace("ë", "e\u0308"),
        TABLE.to_csv(index=False, decimal=",", quoting=csv.QUOTE_ALL),
        *(CLEAN.replace("30,", f"30,{word}") for word in ["NA", ".", "#DIV/0!", "-", "Missing"]),
    ],
    ids=range(18),
)
def test_the_same_table_however_it_is_saved(read, contents):
    pd.testing.assert_frame_equal(read(contents), TABLE)


@pytest.mark.parametrize("name", sorted(path.stem for path in DATA.glob("*.csv")))
def test_course_data_read_as_pandas_reads_them(name):
    pd.testing.assert_frame_equal(arms.read(DATA / f"{name}.csv"), arms.load(name))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["0,435", "1,234"], [0.435, 1.234]),
        (["1.234", "2,5"], [1234, 2.5]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1 234,5", "1,5E-3"], [1234.5, 0.0015]),
        (["45%", "7,5 %"], [0.45, 0.075]),
        (["€ 5", "-€ 2,50"], [5, -2.5]),
        (["007", "12"], ["007", "12"]),
        (["12345678901234567", "1"], ["12345678901234567", "1"]),
        (["45%", "45"], ["45%", "45"]),
        (["0.435", "1.234.567"], ["0.435", "1.234.567"]),
        (["1", "None", "2"], ["1", "None", "2"]),
        (["+", "-"], ["+", "-"]),
        (["TRUE", "false"], [True, False]),
        (["01/02/2024", "03/04/2024"], ["01/02/2024", "03/04/2024"]),
        (["01/02/2024", "13/04/2024"], list(pd.to_datetime(["2024-02-01", "2024-04-13"]))),
        (
            ["1/2/2024 9:30", "4/13/2024 0:00"],
            [pd.Timestamp(2024, 1, 2, 9, 30), pd.Timestamp(2024, 4, 13)],
        ),
        (["2024-01-02", "2024-13-01"], ["2024-01-02", "2024-13-01"]),
        (["2024-01-02", "today", "2024"], ["2024-01-02", "today", "2024"]),
    ],
)
def test_cells(read, cells, expected):
    assert read("who;x\n" + "".join(f"a;{cell}\n" for cell in cells))["x"].tolist() == expected


def test_single_columns(read):
    assert read("grade\n7,5\n6\n0,435\n")["grade"].tolist() == [7.5, 6, 0.435]
    assert read("my grade\n7.5\n6\n")["my grade"].tolist() == [7.5, 6]
    assert read("answer\nyes\nno; never\n")["answer"].tolist() == ["yes", "no; never"]


@pytest.mark.parametrize("contents", ["a;x\nb;1,234\nc;5\n", 'a,x\nb,"1,234"\nc,5\n'])
def test_thousands_or_decimals(read, contents):
    assert follow_advice(read, contents, "decimal", r"'x', '1,234' \(row 2\)")["x"][0] == 1.234
    assert read(contents, decimal=".")["x"][0] == 1234


def test_another_column_settles_the_decimal_mark(read):
    assert read("x;y\n1,234;7,5\n")["x"][0] == 1.234
    assert read("x;y\n1.234;7,5\n")["x"][0] == 1234


def test_one_mistyped_mark_does_not_make_thousands(read):
    contents = "x;y\n6,604;7,5\n2.5;8\n"
    assert follow_advice(read, contents, "decimal", "6,604")["x"].tolist() == [6.604, 2.5]
    assert read(contents.replace("2.5", "-99.0"), missing=-99)["x"][0] == 6.604


@pytest.mark.parametrize(
    ("contents", "row"),
    [
        (CLEAN + "Total,,96,6.685\n", 6),
        (CLEAN + "\nGemiddelde,,24,2.2\n", 7),
        (CLEAN + ",,96,\n", 6),
        (CLEAN + ",,24,2.23\n,,4.08,4.64\n", 6),
        (CLEAN + "M,,24,2.23\nSD,,4.08,4.64\n", 6),
        (CLEAN + "Min,,21,-1.25\nMax,,30,7.5\n", 6),
        (CLEAN.replace("Bo,", "Subtotal,,44,7.935\nBo,"), 4),
        (CLEAN + "Source: our survey\n", 6),
        (CLEAN.replace("score\n", "score\n,,years,points\n"), 2),
        (CLEAN.replace("score\n", "score\n-,-,-,-\n"), 2),
        (CLEAN.replace("Bo,", "name,dose,age,score\nBo,"), 4),
        (CLEAN + "Di,low,25,7,5\n", 6),
    ],
)
def test_rows_that_are_not_cases(read, contents, row):
    pd.testing.assert_frame_equal(follow_advice(read, contents, "skip", f"Row {row} "), TABLE)


@pytest.mark.parametrize(("prefix", "label"), [("p", "Subtotal"), ("", "Mean")])
def test_a_summary_in_the_middle_of_a_long_file(read, prefix, label):
    rows = [f"{label if i == 40 else prefix + str(i)},{i % 7}\n" for i in range(300)]
    assert len(follow_advice(read, "id,x\n" + "".join(rows), "skip", "Row 42 ")) == 299


def test_rows_that_only_look_odd(read):
    assert len(read(CLEAN + "Max,low,25,7\n")) == 5
    assert len(read("time,x\n2024-01-01 09:00,3\n2024-01-01 10:00,\n")) == 2
    assert len(follow_advice(read, CLEAN + "Sum,low,25,7\n", "keep", "totals")) == 5
    assert len(read("scale,x\nfear,2\ntotal,5\nfear,3\ntotal,7\n")) == 4
    assert len(read("boss,mood\nmean,2\nnice,5\nmean,3\n")) == 3


def test_repeated_and_absent_names(read):
    assert list(follow_advice(read, "x,y,x\n1,2,3\n", "names", "1 and 3")) == ["x", "y", "x_3"]
    assert list(read(TABLE.to_csv())) == ["column1", *TABLE]
    assert follow_advice(read, "1,2\n3,4\n", "header", "Row 1").to_numpy().tolist() == [
        [1, 2],
        [3, 4],
    ]
    assert list(read(",score\n0,5.2\n1,3\n")) == ["column1", "score"]
    assert list(read("id,2019\n1,4\n2,5\n")) == ["id", "2019"]


def test_a_table_of_words_without_names(read):
    contents = "Al,low,yes\nBo,high,yes\nCy,low,no\n"
    assert follow_advice(read, contents, "header", "Row 1").iloc[0].tolist() == ["Al", "low", "yes"]
    assert len(read(contents, header=1)) == 2
    assert list(read("who,Anxiety\nAl,Anxiety\nBo,\n")) == ["who", "Anxiety"]
    assert list(read("score,control\n3,control\n5,treated\n")) == ["score", "control"]
    assert len(follow_advice(read, "low,NA\nhigh,3\nlow,4\n", "header", "Row 1")) == 3


@pytest.mark.parametrize("name", ["remark", "why, if so"])
def test_spaces_between_cells_and_commas_in_quotes(read, name):
    table = pd.DataFrame({"x": [1.5, 2, 4], name: ["so, no", "maybe", "well, yes"]})
    contents = table.to_csv(index=False, sep=" ", quoting=csv.QUOTE_NONNUMERIC)
    pd.testing.assert_frame_equal(read(contents), table)


def test_spellings_of_a_group(read):
    contents = "sex,x\nMale,1\nmale,2\nMale ,3\nFemale,4\n"
    merged = follow_advice(read, contents, "replace", "'sex' has both 'Male' and 'male'")
    assert merged["sex"].tolist() == ["Male", "Male", "Male", "Female"]
    assert follow_advice(read, contents, "keep", "sex")["sex"].nunique() == 3


def test_codes_for_missing(read):
    contents = "id;mood;age\n98;3;-99,0\n99;99;20\n100;5;70\n"
    table = follow_advice(read, contents, "missing", r"'mood' has 99 \(row 3\)")
    assert table.isna().sum().tolist() == [0, 1, 1]
    assert follow_advice(read, contents, "keep", "mood")["age"].min() == -99
    assert follow_advice(read, "q\n3\n88\n99\n2\n", "missing", "88")["q"].max() == 3
    assert read("iq\n85\n99\n90\n70\n")["iq"].max() == 99


def test_a_word_among_numbers_is_named_and_kept(read, capsys):
    contents = "id,age\n1,21\n2,twenty\n3,23\n"
    assert read(contents)["age"].tolist() == ["21", "twenty", "23"]
    assert "'twenty' (row 3)" in capsys.readouterr().out
    assert read(contents, replace={"age": {"twenty": 20}})["age"].tolist() == [21, 20, 23]
    assert read(contents, missing="twenty")["age"].mean() == 22


def test_what_is_left_out_or_changed_is_said(read, capsys):
    read(CLEAN)
    assert capsys.readouterr().out == ""
    contents = "My title\nid,region,share\n01,NA,5%\n02,EU,6%\n03,EU\n"
    read(contents)
    said = capsys.readouterr().out
    assert all(part in said for part in ["My title", "'NA'", "0.45", "row 5", "'01'"])
    assert read(contents, keep="region", numbers="id").iloc[0].tolist() == [1, "NA", 0.05]


@pytest.mark.parametrize("import_ids", [True, False])
@pytest.mark.parametrize(("sep", "encoding"), [(",", "utf-8"), ("\t", "utf-16")])
def test_qualtrics(read, import_ids, sep, encoding):
    names = ["StartDate", "Finished", "Q1", "Q2"]
    rows = [["Start Date", "Finished", "How old\nare you, in years?", "Tick all; any"]]
    rows += [[f'{{"ImportId":"{name}"}}' for name in names]] * import_ids
    rows += [
        ["2024-03-01 09:05:00", "True", "21", "3,1"],
        ["2024-03-02 10:00:00", "False", "", "2"],
    ]
    text = pd.DataFrame(rows, columns=names).to_csv(index=False, sep=sep)
    table = read(text.encode(encoding))
    assert table.iloc[0].tolist() == [pd.Timestamp(2024, 3, 1, 9, 5), True, 21, "3,1"]
    assert len(table) == 2


def test_qualtrics_whose_extra_rows_are_already_gone(read):
    assert len(read("StartDate,Finished,Q1\n2024-03-01,True,3\n2024-03-02,True,4\n")) == 2


def test_google_forms(read):
    table = read(
        '"Timestamp","How old are you?","Which apply?","Ticked"\n'
        '"2024/03/01 9:05:12 AM GMT+1","21","a;b","1,3"\n'
        '"2024/03/01 9:15:00 AM GMT+1","22","c;d","2"\n'
    )
    assert table.iloc[0].tolist() == ["2024/03/01 9:05:12 AM GMT+1", 21, "a;b", "1,3"]


def test_the_example_survey():
    path = NOTEBOOKS / "week6" / "example-survey.csv"
    table = arms.read(path, missing=[-99], replace={"gender": {"male": "Male"}})
    expected = pd.read_csv(path, sep=";", decimal=",", skiprows=2, na_values=-99, encoding="cp1252")
    pd.testing.assert_frame_equal(table, expected.replace("male", "Male"))


@pytest.mark.parametrize(
    ("contents", "arguments", "message"),
    [
        ("", {}, "empty"),
        (" \n,,\n", {}, "no table"),
        ("a,b\n", {}, "no data"),
        ("name,group\nAl,x\nBo,y,oops\nCy,z,3\n", {}, "Row 3 .* more cells"),
        ('"a" "b"\n"1" 3 4\n"2" 5 6\n', {}, "Row 2 .* more cells"),
        ('a,b\n1,"x\n2,y\n3,z\n', {}, "Row 2 has a quotation mark"),
        ('a,b\n1,"x\n2,"y\n3,z\n', {}, "Row 2 has a quotation mark"),
        ("a,b\n1," + "x" * 200_000, {}, "more than 131,072"),
        (bytes(range(256)), {}, "not a table"),
        ("<!DOCTYPE html><p>Log in, please", {}, "not a table"),
        (CLEAN, {"sheet": 1}, "no sheets"),
        (CLEAN, {"skip": [40]}, "no row 40"),
        (CLEAN, {"skip": ["Total"]}, "skip like"),
        (CLEAN, {"header": 40}, "Row 40"),
        (CLEAN, {"decimal": "comma"}, "decimal like"),
        (CLEAN, {"replace": {"a": "b"}}, "replace like"),
        (CLEAN, {"missing": {"agee": 99}}, "Did you mean 'age'"),
        (CLEAN, {"names": {9: "x"}}, "no column 9"),
    ],
    ids=range(18),
)
def test_refusals(read, contents, arguments, message):
    with pytest.raises(arms.ArmsError, match=message):
        read(contents, **arguments)


def test_paths(tmp_path):
    (tmp_path / "survey.csv").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "thesis.jasp").write_bytes(b"PK\x03\x04")
    assert len(arms.read(f' "{tmp_path / "survey.csv"}" ')) == 4
    for path, message in [
        (tmp_path / "survey", "Did you mean 'survey.csv'"),
        (tmp_path / "thesis.jasp", "Open it in JASP, export"),
        (tmp_path, "folder"),
        ("C:\thesis\new.csv", "Put an r"),
        (TABLE, "in quotes"),
    ]:
        with pytest.raises(arms.ArmsError, match=message):
            arms.read(path)


def test_size_limits(tmp_path, read):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(opening.MOST_MEGABYTES * 10**6 + 1)
    with pytest.raises(arms.ArmsError, match="huge.csv.*limit is 100,000,000"):
        arms.read(tmp_path / "huge.csv")
    with pytest.raises(arms.ArmsError, match="cells, and the limit"):
        read("a,b\n1\n" + "1,2\n" * (opening.MOST_CELLS // 2))


@pytest.mark.parametrize("encoding", ["utf_8", "utf_8_sig", "cp1252", "utf_16"])
@pytest.mark.parametrize("word", ["José", "±", "€ 5", " a "])
def test_raw_cells_can_be_written_back(tmp_path, encoding, word):
    rows = [["id", "name", "mark"], ["007", word + "é", "7,5"], [], ["8", "a;b\nc", "NA"]]
    with (tmp_path / "marks.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    assert read_cells(tmp_path / "marks.csv") == (rows, encoding, ";")


ODD_CELLS = ["", " ", "NA", " NA", "#N/A", "-", "x", "Total", "True", "inf", "5%", "-99", "\ufeff"]
ODD_CELLS += ["007", '"08"', "9" * 17, "1e3", "+3", " 4 ", "0.000000000000000012345"]
ODD_CELLS += ["1,5", '"1,5"', '"1,234"', "1.234", "2.5", "1\n", "\n\n", "\r", "2;3"]
ODD_CELLS += ['"a;b,c"', ' "a,b;c"', '"a\nb"', '"a""b"', '"', '5"', '"\t\t04"']
ARGUMENTS = [{}, {}, {"skip": [3, 60]}, {"missing": [-99, "2,25"]}, {"decimal": ","}, {"header": 0}]


def assert_both_paths_agree(path, **arguments):
    def outcome():
        try:
            with contextlib.redirect_stdout(io.StringIO()) as notes:
                table = arms.read(path, **arguments)
        except arms.ArmsError as error:
            return re.sub(r"(?s)\(.*\) looks", "", str(error))  # it may quote 2,5 as 2.5
        return table.to_csv(), table.dtypes.tolist(), notes.getvalue()

    quick = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reading, "read_regular", lambda *_: None)
        assert quick == outcome()


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(
    arguments=st.sampled_from(ARGUMENTS),
    style=st.sampled_from([(",", "."), (";", ","), (";", "."), ("\t", "")]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    as_if_large=st.booleans(),
    edits=st.lists(
        st.tuples(st.integers(0, 69), st.integers(0, 3), st.sampled_from(ODD_CELLS)), max_size=3
    ),
)
def test_the_shortcut_changes_nothing(
    tmp_path_factory, arguments, style, newline, as_if_large, edits
):
    delimiter, mark = style
    rows = [[str(i), "ab"[i % 2], f"{i % 7 + 1}{mark}25", f"1{mark}{i + 200}"] for i in range(70)]
    for row, column, cell in edits:
        rows[row][column] = cell
    lines = map(delimiter.join, [["id", "group", "x", "y"], *rows])
    path = tmp_path_factory.getbasetemp() / "long.csv"
    path.write_text(newline.join(lines), "utf-8", newline="")
    with pytest.MonkeyPatch.context() as patch:
        if as_if_large:
            patch.setattr(shortcut, "_LARGE", 0)
            patch.setattr(scanning, "_BLOCK", 64)
        assert_both_paths_agree(path, **arguments)


def test_the_shortcut_keeps_repeated_text_as_it_is(tmp_path):
    truths, answers = ["TRUE", "False", "true", "false"], ["Agree", "Disagree", "NA", " None"]
    rows = (f"{truths[i % 4]},{answers[i % 4]},0000{i % 4},{i}\n" for i in range(9000))
    (tmp_path / "long.csv").write_text("done,q,code,x\n" + "".join(rows), "utf-8")
    assert_both_paths_agree(tmp_path / "long.csv")


@pytest.mark.parametrize(
    "flaw",
    ["", "\n", ",,,\n", "7,a\n", '7,"a\nb","1,3",\n', "NA,NA,NA,\n", '7,6",, \n', "7,a,2,\r"],
)
def test_a_long_file_takes_the_shortcut(tmp_path, monkeypatch, flaw):
    monkeypatch.delattr(reading, "cut_table")
    rows = '2.5,a,"1,3",\n' * 30
    (tmp_path / "long.csv").write_bytes(f"x,group,ticked,\n{rows}{flaw}{rows}".encode())
    assert arms.read(tmp_path / "long.csv").shape == (60 + bool(flaw.strip(",\n")), 3)


@pytest.mark.parametrize(("long", "short"), [(0, 40), (30, 31), (31, 30)])
def test_a_short_row_does_not_hide_a_long_one(read, long, short):
    rows = [f"{i},{i % 7},{i % 3}\n" for i in range(60)]
    rows[long], rows[short] = "1,2,3,4\n", "5,6\n"
    with pytest.raises(arms.ArmsError, match=f"Row {long + 2} .* more cells"):
        read("id,x,y\n" + "".join(rows))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("rows", "repeats"), [(3, 1), (60, 1), (60, 100)])
def test_the_table_can_be_edited(read, rows, repeats):
    names = ",".join(f"q{i}" for i in range(3 * repeats))
    table = read(names + ("\n" + ",".join(["1,2.5,a"] * repeats)) * rows)
    table.loc[0, ["q0", "q1", "q2"]] = [4, 0.5, "b"]
    table["total"] = table["q0"] + table["q1"]
    assert table.loc[:1, ["q2", "total"]].to_numpy().tolist() == [["b", 4.5], ["a", 3.5]]


def test_words_cannot_be_had_as_numbers_without_their_values(tmp_path):
    (tmp_path / "likert.csv").write_text("q1,age\nAgree,20\nDisagree,21\nAgree,25\n", "utf-8")
    with pytest.raises(arms.ArmsError, match="'q1' holds text such as 'Agree'"):
        arms.read(tmp_path / "likert.csv", numbers=["q1"])
    values = {"q1": {"Agree": 4, "Disagree": 2}}
    table = arms.read(tmp_path / "likert.csv", numbers=["q1"], replace=values)
    assert table["q1"].tolist() == [4, 2, 4]


def test_a_file_large_enough_for_several_cores(tmp_path):
    rows = np.arange(120_000)
    table = pd.DataFrame(
        {
            "group": np.where(rows < 119_000, np.where(rows % 2, "control", "treated"), "None"),
            "score": np.where(rows % 1000 == 999, np.nan, rows / 8),
            "age": np.where(rows == 110_000, "twenty", (18 + rows % 50).astype(str)),
            "remark": np.where(rows % 5000 == 70, "two\nlines, and a comma", "nothing to add " * 2),
        }
    ).assign(remark=lambda table: table["remark"].str.strip())
    table.to_csv(tmp_path / "large.csv", index=False, lineterminator="\n")
    assert (tmp_path / "large.csv").stat().st_size > 5.5e6
    pd.testing.assert_frame_equal(arms.read(tmp_path / "large.csv"), table)
