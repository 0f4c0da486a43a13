"""Describe a GGUF file that was made elsewhere. Its tokenizer and chat template are read from the file."""

from pathlib import Path

import gguf

from edgeguard.errors import ModelError
from edgeguard.export.source import write_json
from edgeguard.runtime.manifest import MANIFEST_FILE, Manifest

_QUANTS = {"F32": "none", "F16": "none", "BF16": "none", "Q8_0": "q8"}
"""Every other scheme counts as q4."""


def describe_gguf(file: Path, sha256: str, folder: Path) -> None:
    try:
        reader = gguf.GGUFReader(file)
        architecture = reader.fields["general.architecture"].contents()
        context_length = reader.fields[f"{architecture}.context_length"].contents()
        scheme = gguf.LlamaFileType(reader.fields["general.file_type"].contents()).name.partition("_")[2]
        bits = 8 * file.stat().st_size / sum(tensor.n_elements for tensor in reader.tensors)
    except (ValueError, LookupError, ArithmeticError) as error:
        raise ModelError(f"{file} is not a whole GGUF model ({error}); download it again.") from error
    manifest = Manifest(
        backend="gguf",
        quant=_QUANTS.get(scheme, "q4"),
        scheme=scheme,
        weights=str(file),
        sha256=sha256,
        bits_per_weight=round(float(bits), 2),
        source=str(file),
        revision="",
        architecture=architecture,
        context_length=context_length,
    )
    write_json(folder / MANIFEST_FILE, manifest)
