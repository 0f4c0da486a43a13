"""The comparison with a scanner, whose figures docs/secrets.md gives."""

from bench.accuracy.scanners import by_guard, by_scanner, runs, score


def test_the_guard_reaches_the_published_figures():
    figures = score(by_guard)
    assert (figures["leaks"], figures["found"], figures["false_alarms"]) == (120, 105, 0)


def test_the_scanner_is_shown_what_was_pushed_and_not_what_is_ignored_or_deleted():
    shown = {run.name: by_scanner(run, lambda text: "ENV[" not in text) for run in runs(0)}
    assert shown["pushed-then-cleaned"] == {"config/mail.rb"}
    assert shown["key-put-in-env"] == {"src/client.py"}
    assert shown["temp-script-deleted"] == set()
