"""What the adapters share."""

import logging
from collections.abc import Callable

from edgeguard.decisions import Decision
from edgeguard.errors import cause_of
from edgeguard.monitor import Monitor
from edgeguard.report.plain import printable

_log = logging.getLogger("edgeguard")


class Adapter:
    """One conversation. `notify` gets lines for the person; `block` and `final` are as for `Monitor.stop`."""

    def __init__(
        self,
        monitor: Monitor,
        *,
        notify: Callable[[str], object] = _log.warning,
        block: bool = True,
        final: bool = False,
    ) -> None:
        self.monitor = monitor
        self._notify, self._block, self._final = notify, block, final

    def _refusal(self, name: str, arguments: object, cwd: str = "") -> str:
        """Why a call must not run, if it must not."""
        return self._to_agent(self.monitor.before_tool(name, arguments, cwd=cwd, block=self._block))

    def _feedback(self, may_block: bool = True) -> str:
        """Why the agent should go on, if it should."""
        return self._to_agent(self.monitor.stop(block=self._block and may_block, final=self._final))

    def _record(self, name: str, arguments: object, result: object, failed: bool, cwd: str = "") -> None:
        # A tool that returns without an error may still report a failed command in its text.
        try:
            self.monitor.tool(name, arguments, result, failed=failed or None, cwd=cwd)
        except Exception as error:  # The agent's work must not be lost over it.
            self._notify(printable(f"A step was not recorded. {cause_of(error)}"))

    def _to_agent(self, decision: Decision) -> str:
        if decision.to_person:
            self._notify(decision.to_person)
        return decision.to_agent
