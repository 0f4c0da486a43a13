"""Failures that edgeguard expects. Each message is one line: the cause, then the way out."""


class EdgeguardError(Exception):
    """A run could not be checked, or a command could not finish."""


class InputError(EdgeguardError):
    """A log, a labelled set or a setting cannot be read."""


class ModelError(EdgeguardError):
    """A model cannot be had, converted or run."""


def internal_error(error: BaseException) -> str:
    """The message of an unforeseen error may quote the run, secrets and all, so it is left out."""
    return f"Internal error ({type(error).__name__}); please report it."


def cause_of(error: Exception) -> str:
    """What may be shown of any error."""
    return str(error) if isinstance(error, EdgeguardError) else internal_error(error)


def how_to_install(extra: str) -> str:
    return f"run `pip install '.[{extra}]'` in edgeguard's checkout"
