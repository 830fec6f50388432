"""Runs a pipeline over files: in this process, in worker processes or on a Dask cluster."""

from scopegate.pipeline.runner.manifest import read_failures
from scopegate.pipeline.runner.run import RunOptions, run_corpus
from scopegate.pipeline.runner.units import Failure, Tally

__all__ = ["Failure", "RunOptions", "Tally", "read_failures", "run_corpus"]
