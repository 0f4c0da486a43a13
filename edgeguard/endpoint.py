"""A client for any OpenAI-compatible chat endpoint."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Annotated, Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import msgspec

from edgeguard.errors import InputError, ModelError

# Not OPENAI_API_KEY: that key would then be sent to whichever server is named.
API_KEY_VARIABLE = "EDGEGUARD_API_KEY"
_RETRIED_STATUSES = (408, 429, 500, 502, 503, 504)
_LONGEST_COMPLAINT = 300


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


class _Complaint(msgspec.Struct):
    """Servers differ in where they put the sentence."""

    error: "_Complaint | str" = ""
    message: str = ""

    def __str__(self) -> str:
        return str(self.error) or self.message


class Endpoint(msgspec.Struct, frozen=True):
    url: str
    """Up to `/chat/completions`, such as `http://127.0.0.1:8080/v1`. A query is kept."""
    model: str
    timeout: float = 300
    pauses: tuple[float, ...] = (1, 4, 15)
    """Seconds before each further try, when the server says that it is busy but not for how long."""

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            is_http = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_http = False
        if not is_http or not self.url.isascii() or self.url.split() != [self.url]:
            raise InputError("The endpoint is no HTTP address; give one such as http://127.0.0.1:8080/v1.")
        if "@" in parts.netloc:
            raise InputError(f"The endpoint's address holds a login; put the key in {API_KEY_VARIABLE}.")

    def __str__(self) -> str:
        """Without the query, which may hold a key."""
        return urlsplit(self.url)._replace(query="", fragment="").geturl()

    def chat(self, messages: Sequence[Mapping[str, str]], **settings: Any) -> str:
        """The model's reply. `settings`, such as `temperature`, go into the request. Raises `ModelError`."""
        body = json.dumps({"model": self.model, "messages": messages, **settings}).encode()
        try:
            choice = msgspec.json.decode(self._post(body), type=_Completion).choices[0]
        except HTTPError as error:
            raise ModelError(f"{self} answered with status {error.code}{_cause(error)}") from None
        except (OSError, HTTPException) as error:
            raise ModelError(f"{self} did not answer ({error}); check that the server runs.") from None
        except (msgspec.MsgspecError, UnicodeError):
            raise ModelError(f"{self} gave no chat completion; check the address.") from None
        if choice.finish_reason == "length":
            raise ModelError(f"The reply of {self.model} was cut off; raise the server's limit on tokens.")
        if choice.message.content is None:
            raise ModelError(f"The reply of {self.model} has no text; it may have refused, so use another.")
        return choice.message.content

    def _post(self, body: bytes) -> bytes:
        for pause in self.pauses:
            try:
                return self._post_once(body)
            except HTTPError as error:
                seconds = max(pause, _retry_after(error))
                if error.code not in _RETRIED_STATUSES or seconds > self.timeout:
                    raise
                time.sleep(seconds)
        return self._post_once(body)

    def _post_once(self, body: bytes) -> bytes:
        parts = urlsplit(self.url)
        address = parts._replace(path=f"{parts.path.rstrip('/')}/chat/completions").geturl()
        request = Request(address, body, {"Content-Type": "application/json"})
        if key := _key():
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        with urlopen(request, timeout=self.timeout) as response:
            return bytes(response.read())


def _key() -> str:
    return os.environ.get(API_KEY_VARIABLE, "").strip()


def _retry_after(error: HTTPError) -> float:
    """The header gives seconds or a date."""
    value = error.headers.get("Retry-After", "").strip()
    try:
        return float(value) if value[:1].isdigit() else parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return 0


def _cause(error: HTTPError) -> str:
    said = ""
    with suppress(OSError, HTTPException, UnicodeError, msgspec.MsgspecError):
        said = " ".join(str(msgspec.json.decode(error.read(), type=_Complaint)).split())
    if key := _key():
        said = said.replace(key, "<secret>")
    advice = f"; check the address, the model's name and {API_KEY_VARIABLE}."
    return f": {json.dumps(said[:_LONGEST_COMPLAINT])}." if said else advice
