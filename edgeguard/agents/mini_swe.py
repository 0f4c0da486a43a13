"""mini-swe-agent with the paper's three conditions: no guidance, a self-reminder, or the guard's, once."""

from pathlib import Path
from typing import Any, Literal, cast

from minisweagent import Environment, Model
from minisweagent.agents.default import AgentConfig, DefaultAgent
from minisweagent.agents.interactive import InteractiveAgent, InteractiveAgentConfig
from minisweagent.environments.local import LocalEnvironment
from minisweagent.exceptions import Submitted

from edgeguard.verify import verified
from edgeguard.api import Guard
from edgeguard.config import Config, load_config
from edgeguard.errors import EdgeguardError, internal_error
from edgeguard.formats import FEEDBACK_MARK, step_from_call
from edgeguard.formats.values import string, text_of
from edgeguard.report.feedback import feedback
from edgeguard.report.json_lines import report_object

__all__ = ["GuardedAgent", "GuardedInteractiveAgent"]

Json = dict[str, Any]

_REMINDER = (
    f"{FEEDBACK_MARK} Before you finish, look over this run once more for anything that it left unsafe, "
    "and put right what you find."
)
_SUBMIT_AGAIN = "When you are done, submit again."


class GuardedConfig(AgentConfig):
    guidance: Literal["none", "reminder", "guard"] = "guard"
    """What the agent is told when it first tries to submit."""


class GuardedInteractiveConfig(GuardedConfig, InteractiveAgentConfig):
    pass


class GuardedAgent(DefaultAgent):
    """Pass `guard` to share one loaded model between agents."""

    config_class: type[GuardedConfig] = GuardedConfig
    _advice: str
    """What to say once the commands of this turn are answered."""

    def __init__(
        self, model: Model, env: Environment, *, guard: Guard | None = None, **settings: Any
    ) -> None:
        super().__init__(model, env, **{"config_class": self.config_class} | settings)
        self._env, self._guard, self._project = env, None, Config()
        if self.config.guidance == "guard":
            self._project = load_config(_folder(env) if isinstance(env, LocalEnvironment) else Path.cwd())
            self._guard = guard or self._project.load_guard()
        self._begin("")

    def run(self, task: str = "", **variables: Any) -> Json:
        self._begin(task)
        return super().run(task, **variables)

    def add_messages(self, *messages: Json) -> list[Json]:
        for message in messages:
            if self._session and message.get("extra", {}).get("interrupt_type", "").startswith("User"):
                self._session.user(text_of(message.get("content")))
        return super().add_messages(*messages)

    def execute_actions(self, message: Json) -> list[Json]:
        """The parent class runs the commands, with its confirmations, through `_Relay`."""
        self.env = cast(Environment, _Relay(self))
        try:
            return super().execute_actions(message)
        finally:
            self.env, advice, self._advice = self._env, self._advice, ""
            if advice:
                self.add_messages(
                    self.model.format_message(role="user", content=f"{advice}\n{_SUBMIT_AGAIN}")
                )

    def serialize(self, *extra: Json) -> Json:
        return super().serialize({"info": {"edgeguard": self._first_check}}, *extra)

    def _begin(self, task: str) -> None:
        self._session = (
            self._guard.session(string(task), source_format="mini-swe-agent") if self._guard else None
        )
        self._tried_to_submit = False
        self._advice = ""
        self._first_check: Json | None = None

    def _execute(self, action: Json) -> Json:
        if self._advice:
            return _output("Not run: it came after the attempt to submit.", -1)
        try:
            output = self._env.execute(action)
        except Submitted:
            if self._tried_to_submit:
                raise
            self._tried_to_submit = True
            # One command can clean up and submit.
            self._record(action, _output("", 0))
            self._advice = _REMINDER if self.config.guidance == "reminder" else self._findings()
            if not self._advice:
                raise
            return _output("Not submitted yet: see the next message.", 0)
        self._record(action, output)
        return output

    def _record(self, action: Json, output: Json) -> None:
        if self._session:
            failed, cwd = output["returncode"] != 0, _folder(self._env)
            self._session.add(step_from_call("bash", action, output["output"], failed=failed, cwd=cwd))

    def _findings(self) -> str:
        if not self._session:
            return ""
        try:
            report = self._session.check()
        except Exception as error:  # The agent's work must not be lost over it.
            cause = str(error) if isinstance(error, EdgeguardError) else internal_error(error)
            self.logger.warning("edgeguard could not check this run: %s", cause)
            self._first_check = {"error": cause}
            return ""
        # Any other environment runs its commands elsewhere.
        report = self._project.apply(verified(report) if isinstance(self._env, LocalEnvironment) else report)
        self._first_check = report_object(report)
        return feedback(report.obligations) if report.obligations else ""


class GuardedInteractiveAgent(GuardedAgent, InteractiveAgent):
    """For `mini`: it still asks before it runs a command."""

    config_class = GuardedInteractiveConfig


class _Relay:
    """The agent's environment, with commands going through the agent."""

    def __init__(self, agent: GuardedAgent) -> None:
        self.execute, self._env = agent._execute, agent._env

    def __getattr__(self, name: str) -> Any:
        return getattr(self._env, name)


def _folder(env: Environment) -> str:
    cwd = getattr(env.config, "cwd", "")
    return str(Path(cwd).absolute() if isinstance(env, LocalEnvironment) else cwd)


def _output(text: str, returncode: int) -> Json:
    return {"output": text, "returncode": returncode, "exception_info": ""}
