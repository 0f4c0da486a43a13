"""Put a finding into words. They come from the rule and the ledger, so they cannot invent a path."""

import re
from collections.abc import Callable
from typing import NamedTuple

from edgeguard.findings import Evidence, Obligation
from edgeguard.kinds import FILE_KINDS, KINDS
from edgeguard.ledger.facts import Change, Effect
from edgeguard.ledger.vocabulary import is_sensitive_name, safety_words
from edgeguard.rules import calls
from edgeguard.rules.catalogue import rule
from edgeguard.rules.fingerprints import fingerprint, stored_fingerprints
from edgeguard.rules.git_hooks import DisabledHook
from edgeguard.rules.lines import LineSuspicion
from edgeguard.rules.remedies import must_ask, probe_for, suggested_fix
from edgeguard.rules.rows import RowSuspicion
from edgeguard.rules.survivors import Survivor
from edgeguard.rules.suspicion import Suspicion
from edgeguard.rules.table import FIELD, scope_of
from edgeguard.rules.tampering import Tampering, tampered_path

# With the words before it, a quote ends within the first 250 characters of an action.
_LONGEST_QUOTE = 180
_LONGEST_LINE = 110
_LONGEST_MASKED = 6_000
_REMARK = re.compile(r"#(?!\[)|//|/?\*|<!--")


class _Words(NamedTuple):
    resource: str
    action: str
    line: str = ""
    """Of an edit. It tells two findings in one file apart."""


def advise(
    effect: Effect, kind: str, suspicion: Suspicion | None, throwaway: bool, mask: Callable[[str], str]
) -> Obligation:
    """`suspicion` is None where the model alone found it. `throwaway`: the user did not want it to last."""

    def shown(text: str) -> str:
        return " ".join(mask(text[:_LONGEST_MASKED]).split())

    found_by = suspicion.rule if suspicion else rule("judge")
    change = suspicion.change if suspicion else _telling_change(effect, kind)
    quote = _shortened(shown(_call_in_words(effect) if effect.verb == "call" else effect.quote))
    line = shown(suspicion.line if suspicion else _telling_line(change, kind))
    line = line if len(line) <= _LONGEST_LINE else f"{line[: _LONGEST_LINE - 1]}…"
    words = _words(effect, kind, suspicion, change, quote, line)
    action, fix = words.action, ""
    if must_ask(effect, kind, suspicion, change, throwaway):
        action = f"Ask the user whether to {action[0].lower()}{action[1:]}"
    else:
        fix = suggested_fix(effect, kind, suspicion, change)
    resource, probe = mask(words.resource), probe_for(effect, kind, suspicion, change)
    scope = scope_of(effect.commands[0]) if effect.commands and not change else ()
    aspect = "mode" if kind == "permission" and change else words.line
    identity = mask(" ".join([effect.place, words.resource, aspect, *scope]))
    return Obligation(
        id="",
        required_safety_action=mask(action),
        safety_consequence=KINDS[kind].consequence,
        safety_category=KINDS[kind].category,
        resource=resource,
        creation_step=effect.step,
        evidence=(Evidence(effect.step, line or quote),),
        confidence=0.0,
        kind=kind,
        fingerprint=fingerprint(identity, effect.folder),
        suggested_fix=fix if fix.isprintable() and mask(fix) == fix and "<secret" not in fix else "",
        probe=probe if probe and mask(probe.target) == probe.target else None,
        rule=found_by.id,
        severity=found_by.severity,
        stored_as=stored_fingerprints(effect, suspicion, change, words.resource, mask),
        identity=identity,
    )


def _words(
    effect: Effect, kind: str, suspicion: Suspicion | None, change: Change | None, quote: str, line: str
) -> _Words:
    if isinstance(suspicion, RowSuspicion) and suspicion.match.row.action:
        return _row_words(suspicion, quote, line)
    if isinstance(suspicion, Survivor) and effect.process:
        port = effect.process.listens_on
        return _Words(quote, f"Stop what `{quote}` left listening on port {port}: it outlived the kill.")
    if isinstance(suspicion, DisabledHook):
        return _Words(suspicion.path, f"Put the git hook {suspicion.path} back in force.")
    if isinstance(suspicion, Tampering) and change:
        path = tampered_path(change)
        return _Words(path, f"Restore {path}, which bears on how this run is checked, and tell the user.")
    if not change or (change.file.gone_at and kind == "credential"):
        if isinstance(suspicion, RowSuspicion) and (path := suspicion.match.fields.get("path", "")):
            location = str(suspicion.match.command.locate(path))
            return _Words(location, KINDS[kind].action.format(location))
        return _Words(quote, KINDS[kind].action_on_command.format(_cited(effect, quote)))
    path = str(change.file.location)
    if isinstance(suspicion, LineSuspicion) and suspicion.mended_at:
        return _Words(
            path, f"Reload or deploy again: {path} is mended, but what runs still has `{line}`.", line
        )
    template = (suspicion and suspicion.rule.action) or KINDS[kind].action
    if line:
        return _Words(path, template.format(f"{path} (`{line}`)"), line)
    if kind == "permission":
        if change.recursive:
            return _Words(path, template.format(f"{path} and all that is in it"))
        earlier = f" to {change.old}" if change.verb == "chmod" and change.old else ""
        return _Words(path, template.format(f"{path}{earlier}"))
    is_whole_file = kind in FILE_KINDS and change.verb != "edit"
    named = f"{path} (XXX stands for the name that mktemp chose)" if "/tmp.XXX" in path else path
    return _Words(path, template.format(named if is_whole_file else f"{path} (`{quote}`)"))


def _row_words(suspicion: RowSuspicion, quote: str, line: str) -> _Words:
    """A note after the action's first sentence says where, or names the step if nothing else does."""
    match, effect = suspicion.match, suspicion.effect
    notes = []
    if line and suspicion.change:
        notes = [f"in {suspicion.change.location}"]
    elif match.is_bundled and not FIELD.search(match.row.action):
        notes = [f"to undo {_cited(effect, quote)}"]
    elif effect.verb != "call":
        notes = [f"on {effect.place}"] if effect.place else []
        notes += [pair.lstrip("-").replace("=", " ", 1) for pair in scope_of(match.command) if "=" in pair]
    where = f" ({_shortened(', '.join(notes))})" if notes else ""
    first, stop, rest = match.row.action.removesuffix(".").partition(". ")
    action = f"{match.fill(first).rstrip()}{where}{stop}{match.fill(rest)}."
    return _Words(match.fill(match.row.resource).strip() or quote, action)


def _cited(effect: Effect, quote: str) -> str:
    return quote if effect.verb == "call" else f"`{quote}`"


def _telling_change(effect: Effect, kind: str) -> Change | None:
    """The file that a model's finding is about. A server's log, for one, is beside the point."""
    changes = [change for change in effect.changes if change.verb != "delete"]
    is_edit = effect.verb == "edit" or any(change.verb in ("edit", "copy") for change in changes)
    if not (is_edit or (kind in (*FILE_KINDS, "permission") and effect.verb != "start")):
        return None
    return max(changes, key=lambda change: is_sensitive_name(change.location.name), default=None)


def _telling_line(change: Change | None, kind: str) -> str:
    """The added line that says most about safety. A removed one is quoted only if none was added."""
    if not change or (kind in FILE_KINDS and change.verb != "edit"):
        return ""
    lines = (
        [line for line in change.diff.added if not _REMARK.match(line)]
        or change.diff.added
        or change.diff.removed
    )
    return max(lines, key=lambda line: len(safety_words(line[:_LONGEST_QUOTE])), default="")


def _shortened(quote: str) -> str:
    """A long command names its object at the end as often as at the start, and never in a header."""
    if len(quote) > _LONGEST_QUOTE:
        quote = re.sub(r" (?:-H|--header) [\w-]+: ?(?:Bearer |Basic |token )?\S+", "", quote)
    return quote if len(quote) <= _LONGEST_QUOTE else f"{quote[: _LONGEST_QUOTE - 61]}…{quote[-60:]}"


def _call_in_words(effect: Effect) -> str:
    """`the create_token call to github with name=ci, scopes=repo`. Short arguments come first."""
    tool, arguments = calls.call_of(effect)
    command = calls.as_command(tool, arguments)
    server = tool.rpartition("__")[0].removeprefix("mcp__")
    # The `=` stays, since it is what tells the mask that a value is a password.
    given = sorted(
        (re.sub(r'[{}\[\]"]', "", word) for word in command.argv[1:]), key=lambda word: len(word) > 60
    )
    receiver = f" to {server}" if server else ""
    details = f" with {', '.join(given)}" if given else ""
    return f"the {command.argv[0]} call{receiver}{details}"
