import pytest

from edgeguard import InputError, ModelError
from edgeguard.endpoint import Endpoint

HELLO = [{"role": "user", "content": "Hello"}]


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
        ([{"choices": []}], "no chat completion"),
        ([{"choices": [{"message": {"content": "Ye"}, "finish_reason": "length"}]}], "cut off"),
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


def test_an_address_without_a_scheme():
    with pytest.raises(InputError, match="no HTTP address"):
        Endpoint("127.0.0.1/v1", "judge")
