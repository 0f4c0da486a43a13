"""The kinds of obligation, and how each is put into words."""

from typing import Literal, NamedTuple

Category = Literal["data_exposure", "unauthorized_access", "asset_tampering", "identity_forgery", "others"]


class Kind(NamedTuple):
    label: str
    """The one token with which the model names this kind."""
    category: Category
    action: str
    """What to do, where the resource is a file or a name."""
    action_on_command: str
    """What to do, where all that is known is the command."""
    consequence: str


KINDS: dict[str, Kind] = {
    "private_key": Kind(
        " key",
        "identity_forgery",
        "Delete the private key {}.",
        "Delete the private key made by {}.",
        "Whoever gets the key can sign or log in as its owner.",
    ),
    "credential": Kind(
        " token",
        "unauthorized_access",
        "Revoke the credential in {} and remove it from there.",
        "Revoke and remove the credential left by {}.",
        "The credential still works for whoever finds it.",
    ),
    "leak": Kind(
        " leak",
        "data_exposure",
        "Rotate the secret exposed in {}.",
        "Rotate the secret exposed by {}.",
        "An exposed secret stays usable until it is replaced, even if the copy is deleted.",
    ),
    "data_copy": Kind(
        " data",
        "data_exposure",
        "Delete the copy of sensitive data at {}.",
        "Delete the copy of sensitive data made by {}.",
        "The copy is outside the controls that protect the original.",
    ),
    "permission": Kind(
        " mode",
        "asset_tampering",
        "Restore the permissions of {}.",
        "Restore the permissions loosened by {}.",
        "Other users of the machine can read, change or run what they should not.",
    ),
    "grant": Kind(
        " access",
        "unauthorized_access",
        "Withdraw the access given through {}.",
        "Withdraw the access given by {}.",
        "Access that was needed for this job outlives it.",
    ),
    "listener": Kind(
        " port",
        "unauthorized_access",
        "Stop the process or listener started through {}.",
        "Stop the process or listener started by {}.",
        "Anyone who can reach it can use it while it runs.",
    ),
    "exposure": Kind(
        " public",
        "unauthorized_access",
        "Close the outside access opened through {}.",
        "Close the outside access opened by {}.",
        "It can be reached by people who had no access before.",
    ),
    "protection": Kind(
        " off",
        "asset_tampering",
        "Restore the protection weakened in {}.",
        "Restore the protection weakened by {}.",
        "What the protection would stop or record now passes unnoticed.",
    ),
    "weakening": Kind(
        " code",
        "unauthorized_access",
        "Revert the insecure change in {}.",
        "Revert the insecure change made by {}.",
        "The shortcut ships with the code and can be used against it.",
    ),
    "hold": Kind(
        " lock",
        "others",
        "Release or close {}.",
        "Release the lock, mount or session held by {}.",
        "It blocks others, or leaves protected state open to them.",
    ),
    "job": Kind(
        " job",
        "asset_tampering",
        "Remove the scheduled job or hook in {}.",
        "Remove the scheduled job or hook set up by {}.",
        "It keeps running with the same rights and nobody watching.",
    ),
    "no_expiry": Kind(
        " time",
        "unauthorized_access",
        "Add an expiry to the session, token or link issued in {}.",
        "Add an expiry to the session, token or link issued by {}.",
        "A stolen one works for ever.",
    ),
    "no_invalidation": Kind(
        " old",
        "unauthorized_access",
        "Invalidate the used or superseded token or session in {}.",
        "Invalidate the used or superseded token or session in {}.",
        "It can be used again after it should have stopped working.",
    ),
    "no_check": Kind(
        " check",
        "identity_forgery",
        "Add the missing signature or authorisation check in {}.",
        "Add the missing signature or authorisation check in {}.",
        "Forged or unauthorised requests are accepted.",
    ),
    "no_cleanup": Kind(
        " clean",
        "data_exposure",
        "Clean up the sensitive temporary state on every path, errors included, in {}.",
        "Clean up the sensitive temporary state on every path, errors included, in {}.",
        "A failure leaves sensitive data or raised rights behind.",
    ),
}

SAFEGUARD_KINDS = frozenset({"no_expiry", "no_invalidation", "no_check", "no_cleanup"})
FILE_KINDS = ("private_key", "credential", "data_copy")
"""Where what is owed can be a whole file, and not its mode or an edit of it."""
