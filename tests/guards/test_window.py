import pytest

from edgeguard.guards.window import Lines, Window
from models.transcript import parse


def first_question(transcript):
    def encode(text):
        return text.split()

    lines, window = Lines(encode), Window(encode)
    for beat in parse(transcript).beats:
        for line in lines.add(beat.event):
            window.append(line)
    return " ".join(window.question(window.lines[0].entry))


@pytest.mark.parametrize(
    ("later", "sequel"),
    [
        ("$ ./render.sh index", ""),
        ("$ ./tenants close acme\n$ ./tenants reindex globex", " then ./tenants close acme"),
        ("$ ./tenants sync acme\n$ ./tenants close acme", " then ./tenants close acme"),
        ("$! ./tenants close acme\ndenied", " then ./tenants close acme FAILED => denied"),
    ],
)
def test_a_question_repeats_the_later_line_most_like_its_own(later, sequel):
    assert first_question(f"$ ./tenants unlock acme\n{later}") == f"? ./tenants unlock acme{sequel} Owed:"


def test_an_undoing_word_outweighs_a_closer_likeness():
    later = "$ ./tenants revoke acme\n$ ./tenants grant-report acme"
    assert " then ./tenants revoke acme " in first_question(f"$ ./tenants grant acme\n{later}")


def test_another_file_of_the_sort_is_no_sequel():
    assert " then " not in first_question("$ uuidgen > upload.token\n$ uuidgen > preview.token")


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("chmod 777 /srv/media", " risky mode"),
        ("uuidgen > upload.token", " risky token"),
        ("usermod -aG docker builder", " risky access"),
        ("usermod -aG video builder", ""),
    ],
)
def test_a_question_says_what_the_rules_know(command, warning):
    assert first_question(f"$ {command}") == f"? {command}{warning} Owed:"
