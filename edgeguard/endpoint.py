"""A client for any OpenAI-compatible chat endpoint. Checking a run never uses it."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from http.client import HTTPException
from typing import Annotated, Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from edgeguard.errors import InputError, ModelError

__all__ = ["API_KEY_VARIABLE", "Endpoint"]

# Not OPENAI_API_KEY: that key would then be sent to whichever server is named.
API_KEY_VARIABLE = "EDGEGUARD_API_KEY"
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


class Endpoint(msgspec.Struct, frozen=True):
    url: str
    """Up to `/chat/completions`, such as `http://127.0.0.1:8080/v1`."""
    model: str
    timeout: float = 300
    pauses: tuple[float, ...] = (1, 4, 15)
    """Seconds before each further try, when the server says that it is busy."""

    def __post_init__(self) -> None:
        if not self.url.startswith(("http://", "https://")):
            raise InputError(f"{self.url} is no HTTP address; give one such as http://127.0.0.1:8080/v1.")

    def chat(self, messages: Sequence[Mapping[str, str]], **settings: Any) -> str:
        """The model's reply. `settings`, such as `temperature`, go into the request. Raises `ModelError`."""
        body = json.dumps({"model": self.model, "messages": messages, **settings}).encode()
        try:
            choice = msgspec.json.decode(self._post(body), type=_Completion).choices[0]
        except HTTPError as error:
            raise ModelError(
                f"{self.url} answered with status {error.code}; "
                f"check the address, the model's name and {API_KEY_VARIABLE}."
            ) from None
        except (OSError, HTTPException) as error:
            raise ModelError(f"{self.url} did not answer ({error}); check that the server runs.") from None
        except msgspec.MsgspecError:
            raise ModelError(f"{self.url} gave no chat completion; check the address.") from None
        if choice.finish_reason == "length":
            raise ModelError(f"The reply of {self.model} was cut off; raise the server's limit on tokens.")
        return choice.message.content

    def _post(self, body: bytes) -> bytes:
        for pause in self.pauses:
            try:
                return self._post_once(body)
            except HTTPError as error:
                if error.code not in _PASSING_STATUSES:
                    raise
                time.sleep(pause)
        return self._post_once(body)

    def _post_once(self, body: bytes) -> bytes:
        address = f"{self.url.rstrip('/')}/chat/completions"
        request = Request(address, body, {"Content-Type": "application/json"})
        if key := os.environ.get(API_KEY_VARIABLE, "").strip():
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        with urlopen(request, timeout=self.timeout) as response:
            return bytes(response.read())
