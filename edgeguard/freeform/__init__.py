"""The method of Feng et al. (arXiv:2610.11773): a chat model reads the whole run and writes the set."""
