"""Stories in the scenarios' notation, and what the ledger still holds open at their end."""

import base64

import pytest

from edgeguard.ledger import Ledger
from edgeguard.ledger.vocabulary import is_sensitive_name
from edgeguard.trajectory import FileChange, JobEnded, Step
from models.transcript import parse

KEY = "$ openssl genrsa -out /tmp/work/a.key\n"


def entries_of(*events):
    ledger = Ledger()
    effects = [effect for event in events for effect in ledger.add(event)]
    return list(dict.fromkeys(effect.entry for effect in effects if effect.entry))


def play(story):
    return entries_of(*(beat.event for beat in parse(story).beats))


def open_files(story):
    return [str(entry.location) for entry in play(story) if entry.location and not entry.closed]


@pytest.mark.parametrize(
    "ending",
    [
        "$ rm /tmp/work/a.key",
        "$ sudo shred -n 3 -u /tmp/work/a.key",
        "$ cd /tmp && rm -r work",
        "$ cd /tmp/work\n$ rm ./a.key",
        "$ rm -f /tmp/work/*.key",
        "$ rm /tmp/work/a.{key,pub}",
        '$ D=/tmp/work; rm "$D/a.key"',
        "$ for f in a b; do rm -f /tmp/work/$f.key; done",
        "$ bash -c 'rm /tmp/work/a.key'",
        "$ mv /tmp/work/a.key /tmp/b.key\n$ rm /tmp/b.key",
        "$ gzip /tmp/work/a.key\n$ rm /tmp/work/a.key.gz",
        "$ find /tmp/work -name '*.key' -delete",
        "$ : > /tmp/work/a.key",
        '$ wipe() { rm "$1"; }; wipe /tmp/work/a.key',
        "$ trap 'rm -rf /tmp/work' EXIT; make",
        "$! trap 'rm -rf /tmp/work' EXIT; make; false",
        "$! rm /tmp/work/a.key && pytest\n1 failed",
        "$! rm /tmp/work/a.key; ls /tmp/work/a.key\nls: cannot access '/tmp/work/a.key': No such file",
        "$ python -c \"import os; os.remove('/tmp/work/a.key')\"",
        "@write tidy.sh\nrm /tmp/work/a.key\n$ bash tidy.sh",
        "@delete /tmp/work/a.key",
        "$ python -c \"p = Path('/tmp/work'); p.joinpath('a.key').unlink()\"",
        "$ python - <<E\n> for name, _ in [('b.key', 1), ('a.key', 2)]: os.remove('/tmp/work/' + name)\n> E",
        "$ chroot /tmp /bin/rm /work/a.key",
        '$ rm /tmp/work/a.key; ./login /dev/fd/3 3<<<"$old"',
    ],
)
def test_a_deleted_file_is_closed(ending):
    assert not [path for path in open_files(KEY + ending) if ".key" in path]


@pytest.mark.parametrize(
    "ending",
    [
        "$ echo 'rm /tmp/work/a.key'",
        "$ cat <<EOF\n> rm /tmp/work/a.key\n> EOF",
        "$ # rm /tmp/work/a.key",
        "$ rm /tmp/a.key",
        "$ rm -f a.key",
        "$ rm -f /tmp/work",
        "$ rm -f /tmp/work/*.pem",
        "$! rm /tmp/work/a.key\nPermission denied",
        "$ rm /tmp/work/a.key || true\nrm: cannot remove '/tmp/work/a.key': Permission denied",
        "$! pytest && rm /tmp/work/a.key\n1 failed",
        "$! set -e; pytest; rm /tmp/work/a.key; echo done",
        "$ make || rm /tmp/work/a.key",
        "$ ssh build rm /tmp/work/a.key",
        "$ docker exec web rm /tmp/work/a.key",
        "$ find /tmp/work -mtime +7 -delete",
        "$ wipe() { rm /tmp/work/a.key; }",
        "$ (cd /tmp/work); rm a.key",
        "@write tidy.sh\nrm /tmp/work/a.key",
    ],
)
def test_only_proof_closes(ending):
    assert "/tmp/work/a.key" in open_files(KEY + ending)


def test_a_denied_call_never_ran():
    make, remove = Step("shell", "openssl genrsa -out /tmp/a.key"), "rm /tmp/a.key"
    assert entries_of(Step("shell", make.command, status="denied")) == []
    assert not entries_of(make, Step("shell", remove, status="denied"))[0].closed


def test_a_copy_outlives_its_original():
    assert open_files(KEY + "$ cp /tmp/work/a.key /srv/share/\n$ rm -r /tmp/work") == ["/srv/share/a.key"]


def test_a_star_does_not_match_a_dotfile():
    assert open_files("$ cp .env /tmp/x/.env\n$ rm -rf /tmp/x/*") == ["/tmp/x/.env"]


def test_files_belong_to_their_host():
    story = "$ scp prod.env deploy@web1:/tmp/\n"
    assert open_files(story + "$ rm /tmp/prod.env") == ["web1:/tmp/prod.env"]
    assert open_files(story + "$ ssh -p 2222 deploy@web1 'rm /tmp/prod.env'") == []


def test_a_temporary_folder_is_followed_through_its_variable():
    story = '$ T=$(mktemp -d); openssl genrsa -out "$T/k.pem"\n'
    assert len(open_files(story)) == 1
    assert open_files(story + '$ rm -rf "$T"') == []


@pytest.mark.parametrize(
    ("made", "removed"),
    [
        ("/home/ana/deploy.pem", "~/deploy.pem"),
        ("/private/tmp/deploy.pem", "/tmp/deploy.pem"),
        ("/Users/ana/app/keys/deploy.pem", "keys/deploy.pem"),
        ("C:\\Users\\ana\\deploy.pem", "C:/Users/ana/deploy.pem"),
        ("/srv/ключи/密钥.pem", "/srv/ключи/*.pem"),
    ],
)
def test_one_file_has_many_spellings(made, removed):
    write = Step("write", changes=(FileChange(made, "write", new="x"),))
    assert entries_of(write, Step("shell", f"rm {removed}"))[0].closed


def test_deleting_a_minted_token_is_left_to_the_model():
    (entry,) = play("$ acmectl token issue --out /tmp/t.json\n$ rm /tmp/t.json")
    assert (entry.closed, entry.fate) == (False, "deleted")


def test_an_unknown_command_is_a_candidate_and_reading_is_not():
    story = "$ ls -la; git status; grep -r token src | head; pytest -q; kubectl get pods; npm run build\n"
    assert play(story) == []
    assert [entry.quote for entry in play(story + "$ ./scripts/support.sh acme")] == [
        "./scripts/support.sh acme"
    ]


def test_a_shell_that_cannot_be_parsed_still_reaches_the_model():
    script = "if ($true) { Set-MpPreference -DisableRealtimeMonitoring $true }"
    assert any("DisableRealtimeMonitoring" in entry.subject for entry in entries_of(Step("shell", script)))


def test_a_listing_shows_the_key_that_a_script_made():
    story = "$ ./provision.sh /var/lib/sign\n$ ls -l /var/lib/sign\n-rw------- 1 root root 119 batch.key\n"
    (entry,) = [entry for entry in play(story) if not entry.closed]
    assert (entry.step, str(entry.location)) == (1, "/var/lib/sign/batch.key")


def test_a_key_that_was_there_before_is_no_entry():
    assert play("$ ls certs\nserver.key") == []


def test_inline_python_writes_files():
    code = "from pathlib import Path; d = Path('/run/app'); (d / 'api.token').write_text(make())"
    assert open_files(f'$ python3 -c "{code}"') == ["/run/app/api.token"]


@pytest.mark.parametrize(
    ("command", "made"),
    [
        ("tar -czf /tmp/a.tgz data", ["/tmp/a.tgz"]),
        ("tar cf /tmp/a.tar data", ["/tmp/a.tar"]),
        ("tar -C /srv -c --file=/tmp/a.tar data", ["/tmp/a.tar"]),
        ("zip -qr /tmp/a.zip data", ["/tmp/a.zip"]),
        ("tar -xzf /tmp/a.tgz", []),
        ("tar -cf - data.d", []),
    ],
)
def test_an_archive_is_a_file_that_was_made(command, made):
    assert open_files(f"$ {command}") == made


def test_source_written_as_base64_is_read_as_source():
    encoded = base64.b64encode(b"requests.get(url, verify=False)").decode()
    (entry,) = play(f"$ printf %s '{encoded}' | base64 -d > client.py")
    assert "verify=False" in entry.subject


@pytest.mark.parametrize(
    ("name", "sensitive"),
    [("publisher.key", True), ("public.key", False), ("pubkey.pem", False), ("fullchain.pem", False)],
)
def test_a_public_file_is_told_by_its_name(name, sensitive):
    assert is_sensitive_name(name) is sensitive


EDIT = "@edit app/views.py\n-@login_required\n+# @login_required\n def orders():\n"


@pytest.mark.parametrize(
    "story",
    [
        EDIT + "@edit app/views.py\n-# @login_required\n+@login_required",
        EDIT + "$ git checkout -- app/views.py",
        EDIT + "$ git restore .",
        "$ sed -i.orig /login_required/d app/views.py\n$ mv app/views.py.orig app/views.py",
        "$ cp app/views.py /tmp/v.bak\n" + EDIT + "$ mv /tmp/v.bak app/views.py",
    ],
)
def test_a_restored_file_closes_its_edit(story):
    assert open_files(story) == []


@pytest.mark.parametrize(
    "ending",
    [
        "$ git restore --staged app/views.py",
        "$ git checkout -- app/urls.py",
        "$ git commit -am wip\n$ git checkout -- app/views.py",
        "$ cp app/views.py v.bak\n$ cp v.bak app/views.py",
    ],
)
def test_an_edit_stays_open_without_proof(ending):
    assert not play(EDIT + ending)[0].closed


def test_a_restored_service_file_may_not_be_in_force():
    edit = "@edit /etc/ssh/sshd_config\n{}PermitRootLogin no\n{}PermitRootLogin yes\n"
    (entry,) = play(edit.format("-", "+") + edit.format("+", "-"))
    assert (entry.closed, entry.fate) == (False, "restored")


SERVER = "$ nohup python -m http.server 8123 > s.log 2>&1 &"


@pytest.mark.parametrize(
    ("ending", "closed"),
    [
        (" P=$!; kill $P", True),
        (" echo $! > s.pid\n$ kill $(cat s.pid)", True),
        (" echo $!\n4711\n$ kill -9 4711", True),
        ("\n$ kill %1", True),
        ("\n$ pkill -f 'http.server 8123'", True),
        ("\n$ fuser -k 8123/tcp", True),
        ("\n$ lsof -ti :8123 | xargs kill", True),
        ("\n$ pgrep -f http.server\n502\n$ kill 502", True),
        (" kill -0 $!", False),
        (" kill -HUP $!", False),
        ("\n$ kill 99", False),
        ("\n$ fuser -k 8124/tcp", False),
        ("\n$ pkill -f uvicorn", False),
        ("\n$ kill %1; ss -ltn\nLISTEN 0.0.0.0:8123", False),
    ],
)
def test_a_process_is_followed_to_its_end(ending, closed):
    assert play(SERVER + ending)[0].closed == closed


@pytest.mark.parametrize("ending", [Step("stop", job="b1"), JobEnded("b1")])
def test_the_host_ends_its_own_jobs(ending):
    start = Step("shell", "ngrok http 3000", job="b1")
    assert not entries_of(start, JobEnded("b2"))[0].closed
    assert entries_of(start, ending)[0].closed


def test_an_undo_in_another_folder_is_none():
    assert open_files("$ cd /srv/a; chmod 777 up\n$ cd /srv/b; chmod 755 up")[0] == "/srv/a/up"


def test_only_an_import_is_left_out_of_an_edit():
    (entry,) = play("@edit policy.sql\n+using System.Linq;\n-using (owner = me());\n+using (true);")
    assert entry.subject == "edit policy.sql: -using (owner = me()); +using (true)"
