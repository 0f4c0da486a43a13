# A freeform guard: the paper's method at the checklist guard's size. No adapter made with it is bundled.
guard: freeform
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/freeform-train.jsonl
validation: runs/freeform-validation.jsonl
out: runs/freeform
batch_tokens: 16384
lora: {r: 8, lora_alpha: 16, target_modules: all-linear}
arguments:
  num_train_epochs: 1
  learning_rate: 0.0015
  lr_scheduler_type: linear
  warmup_steps: 30
  eval_steps: 0.25
  save_steps: 0.25
  logging_steps: 0.1
  dataloader_num_workers: 1
  disable_tqdm: true
