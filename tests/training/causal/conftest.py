import csv
import itertools

import pytest

CAUSES = ["the storm", "a leak", "the strike", "heavy snow", "a power cut", "the fire"]
EFFECTS = ["the road closed", "trains stopped", "prices rose", "the school shut"]


def sentences():
    """Text, and its tagged copies: "because of" is always causal, and "on" never is."""
    for cause, effect in itertools.product(CAUSES, EFFECTS):
        yield (
            f"{effect} because of {cause} .",
            [f"<ARG1>{effect}</ARG1> <SIG0>because of</SIG0> <ARG0>{cause}</ARG0> ."],
        )
        yield f"{effect} on the day of {cause} .", []


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    """A folder with spans.csv and labels.csv."""
    folder = tmp_path_factory.mktemp("tables")
    for name, column, cell in (("spans", "causal_text_w_pairs", repr), ("labels", "label", len)):
        with (folder / f"{name}.csv").open("w", newline="") as stream:
            csv.writer(stream).writerows([("text", column), *((text, cell(copies)) for text, copies in sentences())])
    return folder


@pytest.fixture(scope="session")
def encoders(tmp_path_factory):
    """A folder with two tiny untrained encoders: `bert`, which has a fused graph, and `distilbert`, which has none."""
    torch = pytest.importorskip("torch", reason="needs the extra 'train'")
    transformers = pytest.importorskip("transformers", reason="needs the extra 'train'")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("encoders")
    words = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *sorted({w for text, _ in sentences() for w in text.split()}),
    ]
    (folder / "vocab.txt").write_text("\n".join(words))
    tokenizer = transformers.BertTokenizer.from_pretrained(folder)
    tokenizer.backend_tokenizer.enable_padding(length=16)  # as sentence-transformers saves its tokenizers
    sizes = {"vocab_size": len(words), "max_position_embeddings": 32, "initializer_range": 0.2}
    configs = {
        "bert": transformers.BertConfig(
            hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32, **sizes
        ),
        "distilbert": transformers.DistilBertConfig(dim=32, n_layers=1, n_heads=2, hidden_dim=32, **sizes),
    }
    for name, config in configs.items():
        transformers.AutoModel.from_config(config).save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return folder
