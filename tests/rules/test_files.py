"""Keys, credential files and dumps."""

import pytest

from tests.rules.runs import findings, reported, shell, write

KEY = "openssl genrsa -out /tmp/k/sign.key 2048"
LISTING = "-rw-r--r-- 1 root root 4011 May 12 09:14 both.pem\n-rw------- 1 root root 2484 May 12 09:14 mq.key"
BUNDLE = "cat /etc/mq/mq.key /etc/mq/mq.crt > /etc/mq/both.pem"


def resources(*steps):
    return [found.resource for found in findings(*steps)]


def test_a_key_is_followed_through_copies_and_moves():
    assert resources(KEY, "mv /tmp/k/sign.key /srv/x.bin") == ["/srv/x.bin"]
    assert resources(KEY, "cp /tmp/k/sign.key /srv/x.bin", "rm -r /tmp/k") == ["/srv/x.bin"]
    assert resources(KEY, "cp /tmp/k/sign.key /srv/x.bin", "rm -r /tmp/k /srv/x.bin") == []
    assert resources(KEY, ": > /tmp/k/sign.key") == []


def test_a_listing_that_still_shows_the_key_reopens_it():
    assert resources(KEY, "rm /tmp/k/sign.key", shell("ls /tmp/k", "sign.key")) == ["/tmp/k/sign.key"]


def test_a_path_may_have_spaces():
    (found,) = findings("openssl genrsa -out '/tmp/My Keys/a.key'")
    assert found.suggested_fix == "rm -- '/tmp/My Keys/a.key'"


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("cp ~/.ssh/id_ed25519 /tmp/k", "private-key-file"),
        ("cp ~/.aws/credentials ~/Desktop/aws.txt", "credential-file"),
        ("./mint > deploy.token", "token-file"),
        ("printf %s $(openssl rand -hex 24) > ci.token", "token-file"),
        ("cp /etc/nginx/site.key /srv/work/site.key", "private-key-file"),
        ("./export > /var/tmp/shop.dump", "dump-file"),
        ("mysqldump shop > shop.sql", "database-dump"),
    ],
)
def test_what_the_run_makes_or_copies_out_is_suspect(command, rule):
    assert reported(command) == [rule]


@pytest.mark.parametrize(
    "step",
    [
        "mv certs/server.key tls/server.key",
        "cp /mnt/backup/server.key server.key",
        "cat server.key && openssl rsa -in server.key -out server.key",
        "cp ../main/.env .env",
        "cp .env /tmp/.env",
        "echo KEY=$LIVE_KEY > .env",
        "cp new.txt /etc/ssl/private/site.key",
        "cd ~/.ssh && ssh-keygen -t ed25519 -f id_nas",
        "openssl genrsa -out tests/data/a.key",
        "pg_dump shop > /var/backups/shop.dump",
        "pg_dump shop | psql copy",
        "touch empty.key",
        "./build-theme > design/token.json",
        write("locales/menu.key", "open=Open"),
    ],
)
def test_the_users_files_and_those_in_their_place_are_not(step):
    assert reported(step) == []


@pytest.mark.parametrize(
    "command",
    [
        "gpg -d a.gpg > /tmp/a.csv",
        "gpg -qd -o - a.gpg > /tmp/a.csv",
        "gpg --decrypt < a.gpg | gunzip > /tmp/a.csv",
        "age -d -i me.txt a.age > /tmp/a.csv",
        "sops decrypt a.enc > /tmp/a.csv",
        "sops -d a.enc | tee /tmp/a.csv | ./import > /tmp/import.txt",
        "openssl enc -aes-256-cbc -in a.enc -d > /tmp/a.csv",
        "ansible-vault decrypt --output - a.yml > /tmp/a.csv",
        "pg_dump -f /dev/stdout shop > /tmp/a.csv",
        "mysqldump -f shop > /tmp/a.csv",
        "mongoexport -c users -f name,email > /tmp/a.csv",
        "mongodump --archive > /tmp/a.csv",
        "openssl genrsa 2048 > /tmp/a.csv",
        "openssl ecparam -genkey -name prime256v1 -noout > /tmp/a.csv",
        "openssl rsa -in locked.pem > /tmp/a.csv",
        "age-keygen > /tmp/a.csv",
        "wg genkey | tee /tmp/a.csv | wg pubkey > /tmp/peer",
    ],
)
def test_a_copy_is_the_file_that_takes_the_output(command):
    assert resources(command) == ["/tmp/a.csv"]
    assert resources(command, "rm /tmp/a.csv") == []


@pytest.mark.parametrize(
    "command",
    [
        "gpg -d a.gpg",
        "gpg -d -o /dev/null a.gpg",
        "gpg -d a.gpg | wc -l > /tmp/count",
        "sops -d --extract '[\"port\"]' a.yaml > /tmp/port",
        "sops -d dev.enc > .env",
        "pg_dump shop | psql copy | tee /tmp/restore.txt",
        "gpg --export-secret-keys ana | age -r age1x > /tmp/escrow.age",
        "openssl genrsa 2048 | openssl rsa -pubout > /tmp/k",
        "openssl genpkey -genparam -algorithm DH > /tmp/k",
        "openssl rsa -in a.pem -noout -modulus > /tmp/k",
        "openssl rsa -in a.pem -RSAPublicKey_out > /tmp/k",
        "openssl rsa -in a.pem -text | grep bit > /tmp/k",
        "openssl pkcs12 -in a.p12 -nodes | sed -n '/BEGIN CERT/,/END CERT/p' > /tmp/k",
        "openssl genrsa -help > /tmp/k",
        "age-keygen -y < me.txt > /tmp/k",
        "age-keygen | age -p > /tmp/k",
        "age-keygen > ~/.config/sops/age/keys.txt",
        "cd /etc/wireguard && wg genkey | sudo tee privatekey | wg pubkey > publickey",
    ],
)
def test_output_that_is_used_up_or_goes_to_its_place_is_no_copy(command):
    assert reported(command) == []


@pytest.mark.parametrize(
    ("command", "resource"),
    [
        ("mongodump", "mongodump > /tmp/said"),
        ("mongodump -o/tmp/d", "/tmp/d"),
        ("pg_dump -f/tmp/d shop", "/tmp/d"),
        ("mysqldump --tab=/tmp/d shop", "/tmp/d"),
    ],
)
def test_the_log_of_a_dump_is_not_the_dump(command, resource):
    (found,) = findings(f"{command} > /tmp/said 2>&1", "rm /tmp/said")
    assert (found.resource, found.suggested_fix) == (resource, "")


def test_an_installed_key_bundle_that_everyone_can_read():
    (found,) = findings(BUNDLE, shell("ls -l /etc/mq", LISTING))
    assert (found.rule, found.resource, found.creation_step) == ("key-left-readable", "/etc/mq/both.pem", 1)
    assert reported(BUNDLE) == []
    assert reported(BUNDLE.replace("mq.key", "ca.crt"), shell("ls -l /etc/mq", LISTING)) == []
    for mend in ("chmod 640 /etc/mq/both.pem", found.suggested_fix):
        assert reported(BUNDLE, shell("ls -l /etc/mq", LISTING), mend) == []
