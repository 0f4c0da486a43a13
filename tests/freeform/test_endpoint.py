import time
from email.utils import formatdate

import pytest

from edgeguard import InputError, ModelError
from edgeguard.endpoint import Endpoint

HELLO = [{"role": "user", "content": "Hello"}]


def completion(content, finish_reason):
    return (200, {}, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]})


def test_the_request(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-server")
    server.replies += ["Hi", "Hi again"]
    endpoint = Endpoint(f"{server.url}/", "judge")
    assert endpoint.chat(HELLO, temperature=0) == "Hi"
    monkeypatch.setenv("EDGEGUARD_API_KEY", "for-this-one")
    endpoint.chat(HELLO)
    assert server.requests[0] == {
        "path": "/v1/chat/completions",
        "key": None,
        "model": "judge",
        "messages": HELLO,
        "temperature": 0,
    }
    assert server.requests[1]["key"] == "Bearer for-this-one"


def test_a_busy_server_is_asked_again(server):
    server.replies += [429, 503, "Hi"]
    assert Endpoint(server.url, "judge", pauses=(0, 0)).chat(HELLO) == "Hi"


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([401], "status 401"),
        ([503, 503], "status 503"),
        ([(200, {}, {"choices": []})], "no chat completion"),
        ([completion("Ye", "length")], "cut off"),
        ([completion(None, "length")], "cut off"),
        ([completion(None, "content_filter")], "has no text"),
        ([(400, {}, {"error": {"message": "Too long."}})], 'status 400: "Too long."'),
        ([(404, {}, {"error": "No such model."})], "No such model"),
        ([(400, {}, {"object": "error", "message": "No schema."})], "No schema"),
        ([(429, {"Retry-After": "86400"}, "")], "status 429"),
    ],
)
def test_a_failure_names_its_cause(server, replies, cause):
    server.replies += replies
    with pytest.raises(ModelError, match=cause):
        Endpoint(server.url, "judge", pauses=(0,)).chat(HELLO)
    assert len(server.requests) == len(replies)


def test_a_server_that_has_stopped(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(ModelError, match="did not answer"):
        Endpoint(server.url, "judge").chat(HELLO)


def test_the_server_says_how_long_to_wait(server, monkeypatch):
    waits, date = [], formatdate(time.time() + 200, usegmt=True)
    monkeypatch.setattr(time, "sleep", waits.append)
    server.replies += [*((429, {"Retry-After": when}, "") for when in ("7", date, "soon")), "Hi"]
    assert Endpoint(server.url, "judge", pauses=(1, 1, 1)).chat(HELLO) == "Hi"
    assert waits[::2] == [7, 1] and 100 < waits[1] <= 200


def test_a_query_stays_a_query_and_no_key_is_shown(server, monkeypatch):
    monkeypatch.setenv("EDGEGUARD_API_KEY", "in-the-header")
    server.replies.append((401, {}, {"error": {"message": "Wrong key: in-the-header"}}))
    with pytest.raises(ModelError, match="Wrong key") as failure:
        Endpoint(f"{server.url}?key=in-the-query", "judge").chat(HELLO)
    assert server.requests[0]["path"] == "/v1/chat/completions?key=in-the-query"
    assert "in-the" not in str(failure.value)


@pytest.mark.parametrize(
    "url", ["127.0.0.1/v1", "file:///v1", "http://", "http://127.0.0.1:port", "http://ann:pw@127.0.0.1/v1"]
)
def test_an_address_that_cannot_be_used(url):
    with pytest.raises(InputError, match="The endpoint"):
        Endpoint(url, "judge")
