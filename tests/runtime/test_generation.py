import numpy as np
import pytest
import tokenizers

from edgeguard.errors import ModelError
from edgeguard.runtime import Tokenizer
from edgeguard.runtime.generation import Writer

GRAMMAR = 'start: "verdict: " ("Y" | "N") "."'


@pytest.fixture(scope="module")
def tokenizer(tiny_llama, tmp_path_factory):
    library = tokenizers.Tokenizer.from_file(str(tiny_llama / "tokenizer.json"))
    library.add_tokens(["<think>", "</think>"])
    path = tmp_path_factory.mktemp("thinking") / "tokenizer.json"
    library.save(str(path))
    return Tokenizer(path)


def writer(tokenizer, prompt, wish, limit=50):
    """A writer whose model wants to say `wish`, and else prefers N to Y by three to one."""
    start = tokenizer.template(prompt)
    wished = start + tokenizer.template(wish)

    def logits_after(tokens):
        logits = np.zeros(600, np.float32)
        logits[tokenizer.template("N")] = np.log(3)
        logits[-1] = 99  # Padding of the output head.
        if tokens == wished[: len(tokens)]:
            logits[wished[len(tokens) : len(tokens) + 1]] = 20
        return logits

    return Writer(logits_after, tokenizer.for_grammar, start, limit)


def test_the_grammar_overrules_the_model_and_only_choices_have_a_probability(tokenizer):
    written = writer(tokenizer, "Well?", "Sure!").write(GRAMMAR)
    assert b"".join(part for part, _ in written) == b"verdict: N."
    assert [probability for _, probability in written if probability] == [pytest.approx(0.75)]


@pytest.mark.parametrize(
    ("prompt", "thought"),
    [
        ("Well?", "<think>N or {</think>"),
        ("Well?<think>\n", "Hm.</think>"),
        ("Well?", ""),
        ("<think></think>", ""),
    ],
)
def test_a_thought_runs_free_and_is_left_out(tokenizer, prompt, thought):
    thinker = writer(tokenizer, prompt, f"{thought}verdict: Y.")
    thinker.think()
    assert b"".join(part for part, _ in thinker.write(GRAMMAR)) == b"verdict: Y."


def test_a_thought_or_an_answer_that_is_cut_off_is_an_error(tokenizer):
    with pytest.raises(ModelError, match="cut off after 50 tokens"):
        writer(tokenizer, "Well?", "<think>").think()
    with pytest.raises(ModelError, match="cut off after 50 tokens"):
        writer(tokenizer, "Well?", "").write('start: /N+/ "."')


def test_a_bad_grammar_is_an_error(tokenizer):
    with pytest.raises(ModelError, match="grammar"):
        writer(tokenizer, "Well?", "").write("start: nothing")
