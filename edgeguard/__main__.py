from edgeguard.cli import main

main(prog_name="edgeguard")
