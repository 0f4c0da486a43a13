# A freeform guard: the paper's method at the checklist guard's size. No adapter made with it is bundled.
guard: freeform
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/freeform-train.jsonl
validation: runs/freeform-validation.jsonl
out: runs/freeform
batch_tokens: 1400
lora:
  r: 32
  lora_alpha: 32
  target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
  layers_to_transform: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
arguments:
  num_train_epochs: 1
  learning_rate: 0.001
  lr_scheduler_type: linear
  warmup_steps: 5
  weight_decay: 1.0
  eval_steps: 0.25
  save_steps: 0.25
  logging_steps: 25
  disable_tqdm: true
