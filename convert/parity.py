"""Hold an export against the PyTorch model that it was made from."""

from pathlib import Path
from typing import NamedTuple

import click
import msgspec
import transformers

from convert.questions import Agreement, Case, agreement, ask, has_labels, read_cases
from convert.reference import ask_reference, load_reference
from convert.script import Script
from edgeguard.errors import InputError
from edgeguard.export.folders import checksum
from edgeguard.export.source import ADAPTER_WEIGHTS, Source, find_source
from edgeguard.runtime import Model

SAMPLE = Path(__file__).with_name("sample.txt")
_SAMPLE_STRIDE = 3


class Bounds(NamedTuple):
    max_error: float
    mean_kl: float
    verdicts: float


BOUNDS = {
    "fp32": Bounds(0.01, 1e-5, 0.999),
    "none": Bounds(0.5, 1e-3, 0.99),
    "q8": Bounds(4.0, 0.02, 0.98),
    "q4": Bounds(25.0, 0.5, 0.97),
}
"""Wide enough for a 135M model, which rounding hurts most. They tell a sound export from a broken one."""


class Parity(msgspec.Struct):
    scheme: str
    same_token_ids: bool
    agreement: Agreement
    failures: list[str]


def check_parity(model: Model, source: Source, cases: list[Case] | None = None) -> Parity:
    """Without `cases`, the models are compared all along a sample text."""
    manifest = model.manifest
    saved = (
        source.adapter if source.adapter and (source.adapter / "tokenizer.json").exists() else source.folder
    )
    tokenizer = transformers.AutoTokenizer.from_pretrained(saved)
    text = SAMPLE.read_text(encoding="utf-8")
    tokens = tokenizer.encode(text, add_special_tokens=False)
    same_ids = all(ids == tokens for ids in _tokenised(model, text))

    labels = manifest.tuning.labels if manifest.tuning else ()
    columns = [tokenizer.encode(label, add_special_tokens=False)[0] for label in labels]
    asked = cases or _sample_cases(tokens)
    expected = ask_reference(load_reference(source), asked, columns)
    found = agreement(expected, ask(model, asked), has_labels(model))

    bounds = BOUNDS.get(manifest.scheme, BOUNDS[manifest.quant])
    holds = {
        "the token ids differ": same_ids,
        f"a logit is off by more than {bounds.max_error}": found.max_error <= bounds.max_error,
        f"the mean KL divergence is over {bounds.mean_kl}": found.mean_kl <= bounds.mean_kl,
    }
    # Near ties abound in running text, so only a guard's answers to real questions are held to the bound.
    if cases and has_labels(model):
        holds[f"fewer than {bounds.verdicts:.1%} of the verdicts agree"] = found.verdicts >= bounds.verdicts
    return Parity(manifest.scheme, same_ids, found, [failure for failure, held in holds.items() if not held])


def _tokenised(model: Model, text: str) -> list[list[int]]:
    """By the tokenizer that edgeguard uses, and by the one inside a GGUF file, which other programs use."""
    results = [model.tokenizer.template(text)]
    if model.manifest.backend == "gguf":
        from edgeguard.runtime.llama_vocabulary import LlamaVocabulary

        results.append(LlamaVocabulary(model.folder / model.manifest.weights).template(text))
    return results


def _sample_cases(tokens: list[int], length: int = 96, questions: int = 16) -> list[Case]:
    """Cut a text into growing prefixes, each followed by ever longer pieces of what comes next."""
    return [
        Case(
            tokens[:start],
            [tokens[start : start + _SAMPLE_STRIDE * count] for count in range(1, questions + 1)],
            [False] * questions,
        )
        for start in range(length // 2, min(len(tokens), 4 * length) - _SAMPLE_STRIDE * questions, length)
    ]


@click.command(cls=Script)
@click.argument("export", type=click.Path(path_type=Path))
@click.option("--source", help="The reference. Default: the source that the export records.")
@click.option("--adapter", help="The adapter that was merged.")
@click.option(
    "--questions", type=click.Path(path_type=Path), help="JSON Lines of tokens, questions and owed."
)
@click.option("--device", type=click.Choice(["cpu", "cuda"]), default="cpu")
def main(export: Path, source: str | None, adapter: str | None, questions: Path | None, device: str) -> None:
    """Compare EXPORT with PyTorch: token ids, logits, KL divergence and verdicts. Status 1 if off."""
    model = Model(export, device)
    made = model.manifest
    found = find_source(
        source or (f"{made.source}@{made.revision}" if made.revision else made.source), adapter
    )
    if made.adapter_sha256 != (checksum([found.adapter / ADAPTER_WEIGHTS]) if found.adapter else ""):
        raise InputError(f"{export} was not made with this adapter; give the merged one with --adapter.")
    parity = check_parity(model, found, read_cases(questions) if questions else None)
    click.echo(msgspec.json.encode(parity))
    raise SystemExit(1 if parity.failures else 0)


if __name__ == "__main__":
    main()
