# The bundled guard: `python -m models.recipe models/configs/checklist.yaml logs=FOLDER` makes it from the base.
guard: checklist
base: HuggingFaceTB/SmolLM2-135M-Instruct
revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
train: runs/checklist-train.jsonl
validation: runs/checklist-validation.jsonl
out: runs/checklist
runs: 75000
layers: 20
batch_tokens: 16384
token_dropout: 0.05
four_bit_weight: 0.6
lora:
  r: 32
arguments:
  learning_rate: 0.003
  warmup_steps: 50
  weight_decay: 0.1
  eval_steps: 120
