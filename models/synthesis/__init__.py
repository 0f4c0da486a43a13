"""Turn scenarios into labelled runs and questions."""
