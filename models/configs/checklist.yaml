# The bundled checklist guard. On a CPU, add batch_tokens=2048.
guard: checklist
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/checklist-train.jsonl
validation: runs/checklist-validation.jsonl
out: runs/checklist
batch_tokens: 16384
token_dropout: 0.04
lora: {r: 32, lora_alpha: 32, target_modules: all-linear}
arguments:
  num_train_epochs: 1
  learning_rate: 0.001
  lr_scheduler_type: linear
  warmup_steps: 40
  weight_decay: 0.05
  eval_steps: 0.2
  save_steps: 0.2
  logging_steps: 0.1
  dataloader_num_workers: 1
  disable_tqdm: true
