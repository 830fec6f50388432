import json

import pandas as pd
import pytest

from scopegate.corpora.export.frames import from_dataframe, to_dataframe

distributed = pytest.importorskip("distributed", reason="needs the extra 'dask'")

TEXTS = ["The dam did not burst.", "It may hold.", "Nobody left."]


@pytest.fixture
def cluster(unruly):
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options, silence_logs=50) as cluster:
        yield cluster


def test_a_cluster_that_loses_a_worker_gives_the_same_output(cli, cluster, unruly, corpus, contents, tmp_path):
    unruly.write_text(unruly.read_text().replace("<resource", '<include config="default"/><resource'))
    rows = "".join(json.dumps({"text": text}) + "\n" for text in TEXTS * 400)
    folder = corpus({"a.jsonl": rows, "b.txt": f"CRASH-ONCE {tmp_path / 'marker'}", "c.txt": TEXTS[0]})
    assert cli("run", unruly, folder, "-o", tmp_path / "far", "--scheduler", cluster.scheduler_address).status == 0
    assert (tmp_path / "marker").exists()
    cli("run", unruly, folder, "-o", tmp_path / "near")
    assert contents(tmp_path / "far") == contents(tmp_path / "near")


def test_a_pipeline_maps_over_a_bag_and_a_dataframe(cluster, pipeline):
    import dask.bag
    import dask.dataframe

    default, frame = pipeline("default"), pd.DataFrame({"text": TEXTS})

    def events(part):
        return to_dataframe(default.pipe(from_dataframe(part)))

    with distributed.Client(cluster):
        documents = dask.bag.from_sequence(TEXTS, npartitions=2).map_partitions(default.annotate_all).compute()
        table = (
            dask.dataframe.from_pandas(frame, npartitions=2).map_partitions(events, meta=events(frame[:1])).compute()
        )
    assert documents == list(default.pipe(TEXTS))
    assert list(table["label"]) == ["NEG", "MOD", "NEG"]
