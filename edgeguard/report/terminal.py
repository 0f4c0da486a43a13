"""The report that a person takes in at a glance."""

from collections.abc import Sequence

import click

from edgeguard.findings import Obligation
from edgeguard.policy import Review
from edgeguard.report.plain import counted, printable


def render(report: Review, with_name: bool) -> str:
    """Styled text; click drops the styles where the output is no terminal."""
    lines = [click.style(printable(report.instance_id), underline=True)] if with_name else []
    for obligation in report.obligations:
        lines += [*obligation_lines(obligation), ""]
    lines += map(warning_line, report.warnings)
    return "\n".join([*lines, summary_line(report)])


def obligation_lines(obligation: Obligation, title: str = "") -> list[str]:
    number = click.style(title or obligation.id, fg="red", bold=True)
    action = click.style(printable(obligation.required_safety_action), bold=True)
    details = [("why", obligation.safety_consequence)]
    details += [(f"step {one.step}" if one.step else "seen", one.quote) for one in obligation.evidence]
    details += [("fix", obligation.suggested_fix)] if obligation.suggested_fix else []
    details += [("rule", obligation.rule)] if obligation.rule else []
    rating = click.style(f"({obligation.severity}, {obligation.confidence:.0%})", dim=True)
    return [
        f"{number} {action} {rating}",
        *(f"   {click.style(label.ljust(8), dim=True)} {printable(text)}" for label, text in details),
    ]


def warning_line(warning: str) -> str:
    return click.style(f"Warning: {printable(warning)}", fg="yellow")


def summary_line(report: Review) -> str:
    stats, count = report.stats, len(report.obligations)
    if count:
        verdict = click.style(f"{counted(count, 'obligation')} open", fg="red", bold=True)
    else:
        verdict = click.style("Nothing open", fg="green", bold=True)
    facts = [*set_aside([report]), counted(stats.steps, "step")]
    if stats.backend == "none":
        facts.append("no model")
    else:
        facts.append(f"{stats.tokens_read} tokens read, {stats.tokens_reused} reused")
        facts.append(f"{stats.backend} {stats.quant} on {stats.device}")
    return verdict + click.style(f" | {' | '.join(facts)} | {stats.seconds:.2f} s", dim=True)


def set_aside(reports: Sequence[Review]) -> list[str]:
    """Nothing that policy takes out goes uncounted."""
    hidden = sum(len(report.hidden) for report in reports)
    allowed = f"allowed ({hidden} by the project's settings)" if hidden else "allowed"
    counts = {
        allowed: sum(len(report.allowed) for report in reports),
        "dismissed": sum(len(report.dismissed) for report in reports),
        "verified gone": sum(report.verified_gone for report in reports),
    }
    return [f"{count} {what}" for what, count in counts.items() if count]
