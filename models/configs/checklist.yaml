# The bundled checklist guard, sized for two CPU cores. MODEL_CARD.md lists the stages that it was trained in.
guard: checklist
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/checklist-train.jsonl
validation: runs/checklist-validation.jsonl
out: runs/checklist
layers: 20
whitened: true
batch_tokens: 1400
lora:
  r: 32
  lora_alpha: 32
  target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
  # No gradient has to pass through the layers below.
  layers_to_transform: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
arguments:
  num_train_epochs: 1
  learning_rate: 0.0005
  lr_scheduler_type: linear
  warmup_steps: 5
  weight_decay: 1.0
  eval_steps: 0.25
  save_steps: 0.25
  logging_steps: 25
  disable_tqdm: true
