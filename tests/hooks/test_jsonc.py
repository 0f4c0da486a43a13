import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeguard.hooks.jsonc import Document

GAPS = st.sampled_from(["", " ", "\n  ", "\r\n\t", " // note, ]\n", "// note\r\n", "/* note ë */"])
VALUES = st.sampled_from([1, None, "// text", '"/*', [], {"a": [2.5e-3]}])


@st.composite
def arrays(draw):
    values = draw(st.lists(VALUES, max_size=3))
    items = ",".join(draw(GAPS) + json.dumps(value) + draw(GAPS) for value in values)
    return values, f'{draw(GAPS)}{{"k"{draw(GAPS)}:{draw(GAPS)}[{items}{draw(GAPS)}]{draw(GAPS)}}}'


@settings(deadline=None, max_examples=300)
@given(arrays(), VALUES, st.data())
def test_an_edit_changes_one_value_and_keeps_every_comment(array, value, data):
    values, text = array
    document = Document(text)
    document.append(["k"], value)
    document.append([], value, "new")
    values.append(value)
    assert document.value == {"k": values, "new": value}
    while values:
        values.pop(index := data.draw(st.integers(0, len(values) - 1)))
        document.remove(["k", index])
        assert document.value["k"] == values
    assert document.text.count("note") == text.count("note")


def test_new_values_are_laid_out_as_json_does():
    document = Document("{}")
    document.append([], {}, "a")
    document.append(["a"], [], "b")
    document.append(["a", "b"], {"c": [1]})
    document.append(["a", "b"], 2)
    assert document.text == json.dumps({"a": {"b": [{"c": [1]}, 2]}}, indent=2)


def test_of_two_equal_keys_the_last_is_edited():
    document = Document('{"a": [1], "\\u0061": [2]}')
    document.append(["a"], 3)
    assert document.text == '{"a": [1], "\\u0061": [2, 3]}'


@pytest.mark.parametrize("number", ["1e+21", "1E5", "-0.0"])
def test_any_number_is_kept(number):
    document = Document(f'{{"a": {number}}}')
    document.append([], 1, "b")
    assert document.text == f'{{"a": {number}, "b": 1}}'


def test_an_error_names_its_line():
    with pytest.raises(json.JSONDecodeError) as raised:
        Document('/* one\ntwo */\n{"a": oops}')
    assert raised.value.lineno == 3
