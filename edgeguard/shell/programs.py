"""How well-known programs behave: whether they print, and whether they say so when they fail."""

import re

from edgeguard.shell.commands import Command, Pipeline


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHELLS = names("sh bash zsh dash ash ksh")
NEVER_FAIL = names(": true echo printf export unset set trap pwd")
FILE_TOOLS = names("rm rmdir unlink cp mv ln mkdir touch chmod chown chgrp truncate install")
MODE_TOOLS = ("chmod", "chown", "chgrp")
"""Their first operand is a mode or an owner, and not a file."""
PER_OPERAND = names("rm rmdir unlink shred mkdir touch chmod chown chgrp kill")
"""These go on to the next operand after one fails."""
EVERYWHERE = FILE_TOOLS | names(
    "cd pushd popd kill pkill killall fuser find sed cat tee docker podman tmux screen"
)
"""These nearly always work on what the run itself made, which is why agents throw their errors away."""
SILENT = FILE_TOOLS | names(
    ": true false test [ [[ cd export unset set trap sleep wait kill pkill shred srm setfacl chattr"
)
"""These print nothing when they work."""
_UTILITIES = names(
    "cd pushd popd kill shred srm setfacl chattr sleep ls cat tee head tail wc stat sed find mktemp base64"
    " sort date dirname basename realpath tr cut uniq sha256sum shasum md5sum du tar gzip"
)
OUTSPOKEN = FILE_TOOLS | NEVER_FAIL | _UTILITIES
"""These fail only with a message that begins with their name, in every language."""
INSTANT = (SILENT | OUTSPOKEN) - names("sleep wait tail find du tar gzip")
"""A time-out does not strike during these."""
PASS_ON = names("cat tee head tail")
"""An error message that is piped through these is still seen."""
ADMIN_TOOLS = names(
    "ufw iptables ip6tables nft firewall-cmd aws gcloud gsutil az gh glab kubectl oc helm docker podman"
    " docker-compose vault openssl ssh-keygen gpasswd usermod userdel deluser scp rsync augenrules"
)
"""These never fail without a word, but also confirm what they did."""
ANSWERING_TOOLS = names("git systemctl service launchctl crontab npm psql mysql redis-cli sysctl terraform")
"""Like the admin tools, except that some of their subcommands answer a question by their status alone."""

_DRY_RUN = re.compile(r"--(?:dry-?run(?:=(?:client|server|true))?|help|what-if)|-WhatIf")


def is_silent(command: Command) -> bool:
    if command.session:
        return True
    if command.program == "find":
        return "-delete" in command.argv and "-print" not in command.argv
    if command.program == "sed":
        return edits_in_place(command)
    return command.program in SILENT and not command.has_flag("v", "--verbose")


def edits_in_place(command: Command) -> bool:
    flags = (word for word in command.argv if re.match(r"-[a-zA-Z0]{0,8}i|--in-?place", word))
    return command.program in ("sed", "perl", "yq") and any(flags)


def longest_lived(pipelines: list[Pipeline]) -> Pipeline | None:
    """Of those in a background job, the one that is taken to be still running."""
    lasting = [one for one in pipelines if one.stages[0].program not in INSTANT | {"sleep"}]
    return next(reversed(lasting or pipelines), None)


def is_dry_run(command: Command) -> bool:
    if command.program in ("echo", "printf"):
        return False
    has_short_flag = command.program in ("rsync", "make") or (
        command.program == "git" and command.argv[1:2] in (["clean"], ["rm"], ["mv"], ["add"], ["push"])
    )
    return any(map(_DRY_RUN.fullmatch, command.argv)) or (has_short_flag and command.has_flag("n"))


def may_decline(command: Command) -> bool:
    """Whether it can leave a file alone and still exit with 0."""
    if command.program in ("cp", "mv"):
        return command.has_flag("inu", "--interactive", "--no-clobber", "--update")
    asks = command.has_flag("iI", "--interactive", "--interactive=always", "--interactive=once")
    return asks and (command.program == "rm" or command.argv[:2] == ["git", "clean"])
