import gc

import pytest

from edgeguard.judge.collector import collector_paused


def test_the_collector_is_left_as_it_was_found_even_after_an_error():
    with pytest.raises(ValueError), collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
        raise ValueError
    assert gc.isenabled()
