"""Train the judge's adapter with AdamW, on a GPU if there is one."""

import json
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM

from edgeguard.errors import InputError, ModelError
from edgeguard.export.architecture import layer_tensor, read_architecture
from edgeguard.export.importance import read_importance, smoothing_scales
from edgeguard.export.recipe import TRAINED_SMOOTHING
from edgeguard.export.source import IMPORTANCE_FILE, write_json
from edgeguard.home import replacing
from edgeguard.judge.prompts import LABELS, PROMPT_VERSION
from edgeguard.judge.questioning import WINDOW, tokens_of
from edgeguard.runtime import Tokenizer
from edgeguard.runtime.manifest import TUNING_FILE, Tuning
from models.base import base_folder
from models.training.batches import CHOICES, Batch, batches, read_examples
from models.training.config import Config
from models.training.network import PROJECTIONS, Network
from models.training.objective import auc, log_odds, losses, truth, with_dropout

_MEASURED_TOKENS = 30_000
# The share of steps before the 4-bit reading joins in. Until then the weights move too much for it to help.
_AT_FULL_PRECISION = 0.5


class Arguments(msgspec.Struct, forbid_unknown_fields=True):
    learning_rate: float
    weight_decay: float = 0.0
    warmup_steps: int = 0
    num_train_epochs: float = 1
    eval_steps: int = 500
    """Between two looks at the validation set. A checkpoint is written at each."""
    seed: int = 0


def load(config: Config) -> tuple[Network, Callable[[str], list[int]], Any]:
    """The network, its encoder of text, and the base model."""
    folder = base_folder(config.base_folder or config.base, config.revision, with_weights=True)
    layers = {"num_hidden_layers": config.layers} if config.layers else {}
    base: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, **layers)
    tokenizer = Tokenizer(folder / "tokenizer.json")
    labels = [token for label in LABELS for token in tokenizer.template(label)]
    if len(labels) != len(LABELS):
        raise ModelError("Each label in edgeguard/judge/prompts.py must be one token of this model.")
    network = Network(
        base.to("cuda" if torch.cuda.is_available() else "cpu"), labels, (config.lora or {})["r"]
    )
    if config.adapter:
        network.load(Path(config.adapter))
    return network, cache(partial(tokens_of, vocabulary=tokenizer)), base


def train_judge(config: Config) -> Path:
    """Returns the folder with the adapter that did best on validation."""
    try:
        arguments = msgspec.convert(config.arguments, Arguments)
    except msgspec.ValidationError as error:
        known = ", ".join(Arguments.__struct_fields__)
        raise InputError(f"Cannot use the `arguments` ({error}); a checklist guard takes {known}.") from None
    torch.manual_seed(arguments.seed)
    network, encode, base = load(config)
    training, validation = (
        list(batches(read_examples(Path(path)), encode, max(1, config.batch_tokens // WINDOW)))
        for path in (config.train, config.validation)
    )
    best, checkpoint = Path(config.out, "best"), Path(config.out, "checkpoint.pt")
    _prepare(best, config, network, base, training)
    total = round(len(training) * arguments.num_train_epochs)
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=arguments.weight_decay
    )
    state: dict[str, Any] = {"step": 0, "best": float("inf")}
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
    started = time.monotonic()
    for step in range(state["step"] + 1, total + 1):
        torch.manual_seed(arguments.seed + step)  # So that a resumed run goes on as an unbroken one would.
        share = min(step / (arguments.warmup_steps + 1), (total + 1 - step) / total)
        optimiser.param_groups[0]["lr"] = arguments.learning_rate * share
        batch = training[(step - 1) % len(training)]
        weight = config.four_bit_weight if step > _AT_FULL_PRECISION * total else 0.0
        _loss(network, with_dropout(batch, config.token_dropout), weight).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % arguments.eval_steps == 0 or step == total:
            scores = evaluate(network, validation)
            is_fit_to_ship = weight == config.four_bit_weight
            if is_fit_to_ship and scores["loss"] < state["best"]:
                state["best"] = scores["loss"]
                network.save(best, config.base, config.revision)
                write_json(best / TUNING_FILE, _tuning(config))  # Only new weights void a fitted decision.
            progress = {
                "step": step,
                "tokens": step * config.batch_tokens,
                "seconds": int(time.monotonic() - started),
            }
            with Path(config.out, "log.jsonl").open("a") as log:
                print(json.dumps(progress | scores), file=log)
            state |= {"step": step, "network": network.state_dict(), "optimiser": optimiser.state_dict()}
            with replacing(checkpoint) as partial_file:
                torch.save(state, partial_file)
    return best


def _loss(network: Network, batch: Batch, four_bit_weight: float) -> torch.Tensor:
    logits = network(batch)
    if not four_bit_weight:
        return losses(logits, batch).mean()
    at_4_bits, topics = network(batch, four_bits=True), torch.from_numpy(batch.ends[2])
    gap = log_odds(logits, topics) - log_odds(at_4_bits, topics)
    return ((losses(logits, batch) + losses(at_4_bits, batch)) / 2 + four_bit_weight * gap.square()).mean()


@torch.no_grad()
def answers(
    network: Network, some: list[Batch], four_bits: bool = False
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The log-odds and the loss of each question."""
    found = []
    for batch in some:
        logits = network(batch, four_bits)
        found.append(torch.stack([log_odds(logits, torch.from_numpy(batch.ends[2])), losses(logits, batch)]))
    odds, loss = torch.cat(found, dim=1).cpu().numpy()
    return odds, loss


def evaluate(network: Network, validation: list[Batch]) -> dict[str, float]:
    odds, loss = answers(network, validation)
    rounded_odds, rounded_loss = answers(network, validation, four_bits=True)
    is_yes = np.concatenate([truth(batch) for batch in validation])
    topics = np.concatenate([batch.ends[2] for batch in validation])
    scores = {
        "loss": (loss + rounded_loss).mean() / 2,
        "4-bit agreement": ((odds > 0) == (rounded_odds > 0)).mean(),
    }
    for index, topic in enumerate(CHOICES):
        if (own := topics == index).any():
            scores |= {f"{topic} AUC": auc(odds[own], is_yes[own]), f"{topic} loss": loss[own].mean()}
    return {name: round(float(value), 4) for name, value in scores.items()}


def _tuning(config: Config) -> Tuning:
    tuning = Tuning("checklist", config.base, config.revision, PROMPT_VERSION, LABELS, layers=config.layers)
    return msgspec.structs.replace(tuning, trained_for_4_bits=config.four_bit_weight > 0)


def _prepare(folder: Path, config: Config, network: Network, base: Any, training: list[Batch]) -> None:
    """Write what the exporter needs to round the weights just as training does."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / IMPORTANCE_FILE).exists():
        save_file(_importance(network, base, training), folder / IMPORTANCE_FILE)
    whole = read_architecture(base_folder(config.base_folder or config.base, config.revision))
    shape = msgspec.structs.replace(whole, **_tuning(config).config_changes)
    _, columns = smoothing_scales(read_importance(folder / IMPORTANCE_FILE, shape), shape, TRAINED_SMOOTHING)
    for name in PROJECTIONS:
        scales = np.stack([columns[layer_tensor(layer, name)] for layer in range(shape.num_hidden_layers)])
        network.columns[name] = torch.from_numpy(scales).float().to(network.device)[:, None]


@torch.no_grad()
def _importance(network: Network, base: Any, training: list[Batch]) -> dict[str, torch.Tensor]:
    """The mean square of each projection's input channels."""
    some = training[: max(1, _MEASURED_TOKENS // training[0].tokens[0].size)]
    sums: dict[str, torch.Tensor] = {}

    def record(name: str, _: Any, inputs: tuple[torch.Tensor, ...]) -> None:
        sums[name] = sums.get(name, 0) + inputs[0].float().square().mean(dim=(0, 1)) / len(some)

    modules = ((f"{name}.weight", it) for name, it in base.named_modules() if name.endswith("_proj"))
    hooks = [module.register_forward_pre_hook(partial(record, name)) for name, module in modules]
    for batch in some:
        network(batch)
    for hook in hooks:
        hook.remove()
    return sums
