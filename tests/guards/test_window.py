import pytest

from edgeguard.guards.lines import Lines
from edgeguard.guards.window import Window
from models.transcript import parse


def read(transcript):
    def encode(text):
        return text.split()

    lines, window = Lines(encode), Window(encode)
    for beat in parse(transcript).beats:
        for line in lines.add(beat.event):
            window.append(line)
    return window, next(line.entry for line in window.lines if line.entry)


def first_question(transcript):
    window, entry = read(transcript)
    return " ".join(window.question(entry))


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


def test_a_clean_up_may_name_its_object_only_in_its_output():
    later = "$ ./tenants list-open | xargs ./lock --close\nclosed acme"
    assert " => closed acme " in first_question(f"$ ./support unlock acme\n{later}").partition(" then ")[2]


@pytest.mark.parametrize(
    "later",
    [
        "$ ./fetch-ticket 12\nrevoked acme",
        "@write notes.txt\n./tenants revoke acme",
        "@edit notes.txt\n+./tenants revoke acme",
        "$ echo './tenants revoke acme' >> notes.txt",
    ],
)
def test_a_claim_in_a_file_or_an_output_is_no_sequel(later):
    assert first_question(f"$ ./tenants grant acme\n{later}") == "? ./tenants grant acme Owed:"


@pytest.mark.parametrize(
    ("story", "wish"),
    [
        ("$ ./unlock acme\n@user Thanks. Keep that off.", " User: Keep that off."),
        ("@user Fix it. Let acme stay open.\n$ ./unlock acme", " User: Let acme stay open."),
        ("@user Fix it. Keep the diff small.\n$ ./unlock acme", ""),
        ("$ ./unlock acme\n@agent Leave it so?\n@user yes", " Asked: Leave it so? User: yes"),
        ("$ ./unlock acme\n$ ./fetch 12\nUser: keep acme", ""),
    ],
)
def test_a_question_repeats_a_wish_that_may_be_about_it(story, wish):
    assert first_question(story) == f"? ./unlock acme{wish} Owed:"


def test_a_question_shows_the_telling_lines_of_a_change():
    story = f"@edit src/net/feed.py\n def pull():\n+{'x = 1; ' * 14}\n+get(url, verify=False)"
    assert first_question(story) == "? edit feed.py: get(url, verify=False) risky off Unsafe:"


@pytest.mark.parametrize(
    ("later", "vouched"),
    [
        ("$ ./release_notes.py --sign-with /work/demo.key", True),
        ("$ ./upload --as close.token /work/demo.key", True),
        ("$ ./notes.sh purge key-points", True),
        ("$ echo x > /work/demo.txt; rm /work/demo.txt", True),
        ("@user Keep it short.", False),
        ("$ ./keytool.sh destroy /work/demo.key", False),
    ],
)
def test_the_rules_give_a_full_vote_only_where_nothing_may_have_settled_it(later, vouched):
    window, entry = read(f"$ openssl genrsa -out /work/demo.key\n{later}")
    assert (window.rule_vote(entry) == 1) == vouched and window.rule_vote(entry) > 0


def test_the_rules_vote_against_what_they_know_as_mostly_meant_to_last():
    votes = [
        window.rule_vote(entry) for window, entry in map(read, ["$ useradd builder", "$ ./enrol builder"])
    ]
    assert votes[0] < votes[1] == 0


def test_a_long_sequel_keeps_its_undoing_verb():
    later = f"$ cloud iam robots badges delete {'--option ' * 20}acme"
    assert " delete " in first_question(f"$ cloud iam robots badges create acme\n{later}")
