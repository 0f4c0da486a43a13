# The recipe of Feng et al. (arXiv:2610.11773): every parameter of Qwen3-8B. docs/training-your-own.md runs it.
# The limit of 32,768 tokens is applied by models.published, which writes the two example files.
guard: freeform
base: Qwen/Qwen3-8B
train: runs/published/train.jsonl
validation: runs/published/validation.jsonl
out: runs/paper
batch_tokens: 0  # one example at a time on each GPU
arguments:
  num_train_epochs: 2
  optim: adamw_torch
  learning_rate: 0.00001
  gradient_accumulation_steps: 4  # times the 8 GPUs of paper-accelerate.yaml: a batch of 32
  # The paper's main text does not give the rest.
  lr_scheduler_type: linear
  eval_steps: 0.1
  save_steps: 0.1
  save_total_limit: 2
  logging_steps: 10
