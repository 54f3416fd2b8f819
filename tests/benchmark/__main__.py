import tempfile
from pathlib import Path

import click

from tests.benchmark.bench import Bench
from tests.benchmark.trials import TRIALS


@click.command()
@click.argument("trials", nargs=-1, type=click.Choice(list(TRIALS)))
@click.option("--venv", type=click.Path(path_type=Path, resolve_path=True), help="Keep the environment here, to reuse.")
def main(trials, venv):
    """Install our wheel and the peers from PyPI, time them in turns, and print a table in seconds."""
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), venv or Path(name) / "venv")
        print("| What | Ours | Against | Theirs | Ratio | At most |\n|---|---|---|---|---|---|")
        for trial in trials or TRIALS:
            for what, ours, against, theirs, most in TRIALS[trial](bench):
                verdict = "" if most is None else f"{most}" if ours / theirs <= most else f"{most} (missed)"
                print(f"| {what} | {ours:.3g} | {against} | {theirs:.3g} | {ours / theirs:.2f} | {verdict} |")


main()
