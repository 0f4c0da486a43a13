"""Hand a hook's event to the resident process, starting it if need be.

This runs before and after every tool, so it imports next to nothing: `socket`, `json`, `pathlib` and `typing`
together take longer to import than Python takes to start.
"""

import _socket
import io
import os
import sys
import zlib

RESIDENT = "edgeguard.cli.resident"
PATIENCE_SECONDS = 5
"""A resident process at work gives a sign of life every second."""

# Prefixes of environment variables. Hooks that differ in one may answer differently, and share no process.
_TELLING = ("EDGEGUARD_", "HOME", "XDG_DATA", "XDG_CONFIG", "GIT_", "PYTHON", "CUDA_", "SSL_", "COPILOT_PROJ")


def forward(arguments: list[str]) -> bool:
    """False if the caller must answer the hook itself. Standard input can then still be read."""
    if os.name != "posix" or {"-h", "--help"} & set(arguments):
        return False
    event = sys.stdin.buffer.read()
    sys.stdin = io.TextIOWrapper(io.BytesIO(event))
    try:
        words = [os.getcwd(), *arguments]
        request = b"\0".join([b"%d" % len(words), *map(os.fsencode, words), event])
        output, errors, _ = _exchange(request).lstrip().split(b"\0")
    except (OSError, ValueError):
        return False
    sys.stdout.buffer.write(output)
    sys.stderr.buffer.write(errors)
    return True


def sockets_folder() -> str:
    """In edgeguard's home, found without platformdirs. An agent's sandbox could write to /tmp."""
    usual = "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    data = os.environ.get("XDG_DATA_HOME", "").strip() or os.path.expanduser(usual)
    return os.path.abspath(f"{os.environ.get('EDGEGUARD_HOME') or f'{data}/edgeguard'}/sockets")


def socket_name() -> str:
    """It changes with an upgrade, and differs between machines and sandboxes that share a home."""
    code = os.stat(__file__)
    namespaces = [f"/proc/self/ns/{kind}" for kind in ("mnt", "net", "pid")]
    machine = [os.uname().nodename, *map(os.readlink, filter(os.path.islink, namespaces))]
    variables = sorted(
        pair for pair in os.environ.items() if pair[0].startswith(_TELLING) or "_PROXY" in pair[0].upper()
    )
    identity = (sys.executable, code.st_ino, code.st_mtime_ns, machine, variables)
    return f"{zlib.crc32(ascii(identity).encode()):08x}"


def _exchange(request: bytes) -> bytes:
    folder, name, start = sockets_folder(), socket_name(), os.getcwd()
    for level in (os.path.dirname(folder), folder):
        os.makedirs(level, 0o700, exist_ok=True)
    os.chdir(folder)  # The path of a socket can have only about 100 bytes.
    try:
        if (found := os.stat(".")).st_uid != os.getuid() or found.st_mode & 0o077:
            raise PermissionError("others can open this folder")
        connection = _connected(name) or _started(name)
        try:
            connection.sendall(request)
            connection.shutdown(_socket.SHUT_WR)
            return b"".join(iter(lambda: connection.recv(2**16), b""))
        except TimeoutError:
            os.unlink(name)  # The next hook starts another, and this one ends if it ever wakes.
            raise
        finally:
            connection.close()
    finally:
        os.chdir(start)


def _connected(name: str) -> _socket.socket | None:
    connection = _socket.socket(_socket.AF_UNIX)
    connection.settimeout(PATIENCE_SECONDS)
    try:
        connection.connect(name)
    except (FileNotFoundError, ConnectionRefusedError):
        connection.close()
        return None
    return connection


def _started(name: str) -> _socket.socket:
    """The hook listens and hands the socket over, so that requests can wait there while the process loads."""
    import contextlib
    import fcntl
    import socket
    import subprocess

    with open("starting.lock", "ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if connection := _connected(name):
            return connection
        with contextlib.suppress(FileNotFoundError):
            os.unlink(name)
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(name)
            os.chmod(name, 0o600)
            listener.listen()
            subprocess.Popen(
                [sys.executable, "-P", "-m", RESIDENT],
                stdin=listener.fileno(),
                # A host waits for whoever holds the hook's pipes, and may end the hook's process group.
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                env=os.environ | {"EDGEGUARD_HOME": os.path.dirname(os.getcwd())},
            )
            if connection := _connected(name):
                return connection
    raise ConnectionError("the socket is gone")
