"""A change to one of the user's files: shown first, then made whole or not at all."""

import difflib
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from edgeguard.errors import InputError
from edgeguard.home import replacing
from edgeguard.report.plain import printable
from edgeguard.secrets.masking import mask


class Edit(NamedTuple):
    path: Path
    before: str
    after: str
    """Empty where nothing is left, and the file goes."""

    def diff(self) -> list[str]:
        """Masked, since settings often hold keys."""
        lines = difflib.unified_diff(self.before.splitlines(), self.after.splitlines(), n=1, lineterm="")
        # Its path may look random. On Windows a quote can follow the drive.
        python = Path(sys.executable).as_posix()[2:]
        shown = (python.join(map(mask, line.split(python))) for line in list(lines)[2:])
        return [printable(line.expandtabs(2)) for line in shown]

    def apply(self) -> None:
        target = self.path.resolve()  # A link into a repository of dotfiles stays a link.
        if read_text(target) != self.before:
            raise InputError(f"{self.path} changed meanwhile; run the command again.")
        try:
            if not self.after and not self.path.is_symlink():
                target.unlink()
                return
            with replacing(target) as partial, partial.open("w", encoding="utf-8", newline="") as file:
                file.write(self.after or ("{}\n" if self.path.suffix == ".json" else ""))
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, partial)
        except OSError as error:
            raise InputError(
                f"{self.path} cannot be written ({error.strerror}) and is as it was; mend that and try again."
            ) from None


def read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}); check its permissions.") from None
