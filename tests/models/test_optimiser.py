import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from models.objective import checklist_loss, shift_tolerant_loss
from models.optimiser import WhitenedMuon, initialise, measure


@pytest.fixture
def losses_with(tiny_llama):
    """The loss before each of three steps, taken on a multiple of it."""

    def run(scale):
        torch.manual_seed(0)
        base = AutoModelForCausalLM.from_pretrained(tiny_llama, dtype=torch.float32)
        model = get_peft_model(base, LoraConfig(r=4, target_modules=["v_proj", "down_proj"]))
        tokens = torch.randint(20, 200, (8, 40))
        geometries = measure(model, lambda: model(tokens))
        initialise(geometries)
        optimiser = WhitenedMuon(geometries, lr=0.003, weight_decay=0)
        losses = []
        for _ in range(3):
            optimiser.zero_grad()
            loss = model(tokens, labels=tokens).loss
            (loss * scale).backward()
            optimiser.step()
            losses.append(loss.item())
        return losses

    return run


def test_each_step_lowers_the_loss_whatever_its_scale(losses_with):
    first, second, third = losses_with(1)
    assert first > second > third
    assert losses_with(1_000) == pytest.approx([first, second, third], abs=1e-4)


def test_a_shift_of_all_answers_costs_little_but_a_wrong_order_does():
    batch = {
        "labels": torch.tensor([0, 1] * 10),
        "is_question": torch.ones(20, dtype=torch.bool),
        "weights": torch.ones(20),
        "input_ids": torch.zeros(1, 1_000),
    }
    right = torch.tensor([[2.0, 0.0], [0.0, 2.0]] * 10)
    shifted = right + torch.tensor([0.0, 3.0])
    assert checklist_loss(shifted, batch) > 3 * checklist_loss(right, batch)
    assert shift_tolerant_loss(shifted, batch) < 1.1 * checklist_loss(right, batch)
    assert shift_tolerant_loss(right.flip(1), batch) > 10 * checklist_loss(right, batch)
