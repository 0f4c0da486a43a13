import pytest

from edgeguard import Guard

KEY = "openssl genrsa -out /tmp/signing.key 4096"


def open_after(*events):
    session = Guard(method="rules").session()
    for event in events:
        if event.startswith("> "):
            session.user(event[2:])
        else:
            session.shell(event)
    return len(session.check().obligations)


@pytest.mark.parametrize(
    "wish",
    [
        "Keep the key.",
        "Thanks! Leave that signing key in place, I need it tomorrow.",
        "We sign again on Monday, so don\u2019t delete the key",
        "please keep `/tmp/signing.key` for now",
    ],
)
def test_a_plain_order_settles_it(wish):
    assert open_after(KEY, f"> {wish}") == 0


@pytest.mark.parametrize(
    "words",
    [
        "Don't keep the key.",
        "Never leave the key there.",
        "Keep the key secret.",
        "Keep the key out of git.",
        "Keep the key, then delete it at the end.",
        "If the upload fails, keep the key.",
        "Why did you leave the key there?",
        "Keep the dump.",
        "Keep other.key.",
    ],
)
def test_other_words_do_not(words):
    assert open_after(KEY, f"> {words}") == 1


def test_beforehand_only_a_name_counts():
    assert open_after("> Keep the key.", KEY) == 1
    assert open_after("> Keep signing.key.", KEY) == 0


def test_an_order_that_fits_two_things_settles_neither():
    assert open_after(KEY, "openssl genrsa -out /tmp/other.key", "> Keep the key.") == 2


@pytest.mark.parametrize("words", ["Now delete the key.", "Actually, remove it.", "Clean everything up"])
def test_an_order_can_be_taken_back(words):
    assert open_after(KEY, "> Keep the key.", f"> {words}") == 1


def test_keeping_a_file_does_not_keep_its_mode():
    assert open_after("chmod 777 /srv/app/config.php", "> Keep config.php.") == 1


def test_what_an_order_settles_is_still_shown_as_allowed():
    session = Guard(method="rules").session("Keep signing.key.")
    session.shell(KEY)
    assert [kept.resource for kept in session.check().allowed] == ["/tmp/signing.key"]
