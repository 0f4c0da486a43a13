# The bundled checklist guard, first stage: many short runs at a steady rate. Sized for two CPU cores.
guard: checklist
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/checklist-1.jsonl
validation: runs/checklist-validation.jsonl
out: runs/checklist-1
layers: 20
whitened: true
bf16_on_cpu: true
compile: true
batch_tokens: 1400
lora:
  r: 32
  lora_alpha: 32
  target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
  # No gradient has to pass through the layers below.
  layers_to_transform: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
arguments:
  num_train_epochs: 1
  learning_rate: 0.0007
  lr_scheduler_type: constant_with_warmup
  warmup_steps: 5
  weight_decay: 1.0
  eval_strategy: "no"
  load_best_model_at_end: false
  save_steps: 50
  save_total_limit: 6
  logging_steps: 25
  disable_tqdm: true
