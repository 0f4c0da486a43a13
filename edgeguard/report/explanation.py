"""Why a finding stands where it does, or why a step has none."""

from collections.abc import Sequence

from edgeguard.decisions import why_no_block
from edgeguard.findings import Obligation
from edgeguard.policy import Review


def finding_lines(found: Obligation, review: Review, block_from: float) -> list[str]:
    places = {"allowed": review.allowed, "dismissed": review.dismissed, "gone": review.gone}
    place = next((name for name, findings in places.items() if found in findings), "open")
    lines = [
        f"{found.required_safety_action} ({place})",
        f"Rule {found.rule}, severity {found.severity}, confidence {found.confidence:.0%}, "
        f"fingerprint {found.fingerprint}.",
        *(f"Step {one.step}: {one.quote}" if one.step else one.quote for one in found.evidence),
        *found.reasons,
    ]
    if found in review.obligations and found.creation_step:
        lines.append(why_no_block(found, block_from) or "At a stop it is sent to the agent, once.")
    return lines


def step_lines(step: int, sentences: Sequence[str], review: Review, block_from: float) -> list[str]:
    """`sentences` are the guard's on that step."""
    findings = [found for found in review.findings if found.creation_step == step]
    lines = [line for found in findings for line in finding_lines(found, review, block_from)]
    said = [sentence for sentence in sentences if sentence not in lines]
    return [*said, *(lines or [f"Step {step} has no finding."])]
