"""Trains tiny models with Stanza's own trainers, on a treebank made from a few patterns: `tiny_models.py FOLDER`."""

import random
import re
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import torch
from stanza.models import constituency_parser, lemmatizer, mwt_expander, parser, tagger, tokenizer
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.constituency import parser_training
from stanza.utils.datasets import prepare_tokenizer_data

# A leaf is (XPOS word/head/deprel); a word in capitals is drawn at random.
SUBJECT = "(NP (DT the/2/det) (NN NOUN/{}/nsubj))"
PATTERNS = [
    f"(S {SUBJECT.format(3)} (VP (VBD VERBed/0/root)) (. ./3/punct))",
    f"(S {SUBJECT.format(3)} (VP (VBD VERBed/0/root) (NP (DT the/5/det) (NN NOUN/3/obj))) (. ./3/punct))",
    f"(S {SUBJECT.format(5)} (VP (VBD did/5/aux) (RB not/5/advmod) (VP (VB VERB/0/root))) (. ./5/punct))",
    f"(S {SUBJECT.format(5)} (VP (VBD did/5/aux) (RB n't/5/advmod) (VP (VB VERB/0/root))) (. ./5/punct))",
    f"(S {SUBJECT.format(5)} (VP (MD will/5/aux) (RB n't/5/advmod) (VP (VB VERB/0/root))) (. ./5/punct))",
    f"(S {SUBJECT.format(4)} (VP (MD might/4/aux) (VP (VB VERB/0/root))) (. ./4/punct))",
    # The adverb depends on the gerund but stands outside its VP, so the two kinds of scope differ.
    "(S (S (VP (VBG VERBing/5/csubj) (NP (DT the/3/det) (NN NOUN/1/obj))) (ADVP (RB today/1/advmod)))"
    " (VP (VBD VERBed/0/root)) (. ./5/punct))",
]
NOUNS = ["pump", "crew", "valve", "boiler"]
VERBS = ["leak", "start", "test", "help"]
TAGS = {
    "DT": ("DET", "Definite=Def|PronType=Art"),
    "NN": ("NOUN", "Number=Sing"),
    "VB": ("VERB", "VerbForm=Inf"),
    "VBD": ("VERB", "Mood=Ind|Tense=Past|VerbForm=Fin"),
    "VBG": ("VERB", "VerbForm=Ger"),
    "MD": ("AUX", "VerbForm=Fin"),
    "RB": ("ADV", "_"),
    ".": ("PUNCT", "_"),
}
IRREGULAR = {"did": ("do", "AUX"), "not": ("not", "PART"), "n't": ("not", "PART")}
FUSED = {("did", "n't"): "didn't", ("will", "n't"): "won't"}
LEAF = re.compile(r"\((\S+) ([^ /]+)/(\d+)/(\w+)\)")


def sentence(pattern, draw):
    """Its text, its CoNLL-U lines and its tree."""
    tree = re.sub("NOUN|VERB", lambda slot: draw.choice(NOUNS if slot[0] == "NOUN" else VERBS), pattern)
    tree = re.sub(r"[a-z]+/", lambda word: word[0].capitalize(), tree, count=1)
    leaves = LEAF.findall(tree)
    words = [word for _, word, _, _ in leaves]
    text, lines = " ".join(words).replace(" .", "."), []
    for number, (xpos, word, head, deprel) in enumerate(leaves, 1):
        if fused := FUSED.get(pair := tuple(words[number - 1 : number + 1])):
            text = text.replace(" ".join(pair), fused)
            lines.append("\t".join([f"{number}-{number + 1}", fused, *"_" * 8]))
        upos, feats = TAGS[xpos]
        lemma, upos = IRREGULAR.get(word, (re.sub("(ed|ing)$", "", word.lower()), upos))
        lines.append("\t".join([str(number), word, lemma, upos, xpos, feats, head, deprel, "_", "_"]))
    return text, "\n".join(lines) + "\n\n", "(ROOT " + LEAF.sub(r"(\1 \2)", tree) + ")\n"


def write_treebank(folder):
    draw = random.Random(0)
    patterns = PATTERNS * 12
    draw.shuffle(patterns)
    texts, parses, trees = zip(*(sentence(pattern, draw) for pattern in patterns), strict=True)
    paragraphs = [" ".join(texts[first : first + 3]) for first in range(0, len(texts), 3)]
    (folder / "text").write_text("\n\n".join(paragraphs) + "\n\n")
    (folder / "parses.conllu").write_text("".join(parses))
    (folder / "trees").write_text("".join(trees))
    return sorted({word.lower() for tree in trees for word in re.findall(r"([^ ()]+)\)", tree)})


def train(models, data):
    words = write_treebank(data)
    text, parses, trees, labels, fused = (data / name for name in ("text", "parses.conllu", "trees", "labels", "fused"))
    prepare_tokenizer_data.main(list(map(str, [text, parses, "-o", labels, "-m", fused])))
    vocabulary = PretrainedWordVocab(words, lower=True)
    Pretrain(vocab=vocabulary, emb=torch.randn(len(vocabulary), 16)).save(str(models / "pretrain.pt"))

    def run(trainer, name, options, **files):
        paths = [part for option, path in files.items() for part in (f"--{option}", str(path))]
        trainer.main([*options.split(), *paths, "--shorthand", "en_tiny", "--save_dir", str(data), "--save_name", name])
        (models / name).write_bytes((data / name).read_bytes())

    treebank = {"train_file": parses, "eval_file": parses}
    small = (
        "--no_pretrain --no_char --hidden_dim 32 --num_layers 1 --deep_biaff_hidden_dim 32 --word_cutoff 1"
        " --dropout 0 --word_dropout 0.05 --optim adam --no_second_optim --lr 0.01 --augment_nopunct 0"
    )
    run(
        tokenizer,
        "tokenize.pt",
        "--lang en --steps 100 --eval_steps 1000 --hidden_dim 16 --emb_dim 16 --batch_size 8 --lr0 0.02 --dropout 0"
        " --unit_dropout 0.05",
        txt_file=text,
        label_file=labels,
        dev_txt_file=text,
        dev_label_file=labels,
        mwt_json_file=fused,
    )
    run(mwt_expander, "mwt.pt", "--dict_only", gold_file=parses, **treebank)
    run(lemmatizer, "lemma.pt", "--dict_only", **treebank)
    run(tagger, "pos.pt", f"{small} --composite_deep_biaff_hidden_dim 8 --max_steps 40 --eval_interval 40", **treebank)
    run(parser, "depparse.pt", f"{small} --max_steps 60 --eval_interval 60 --batch_size 200", **treebank)
    run(
        constituency_parser,
        "constituency.pt",
        "--lang en --no_retag --retag_method xpos --no_multistage --no_checkpoint --epochs 6 --epoch_size 100"
        " --hidden_size 32 --train_batch_size 10 --num_lstm_layers 1 --delta_embedding_dim 8 --optim adamw"
        " --learning_rate 0.01 --oracle_frequency 0 --word_dropout 0 --predict_dropout 0 --lstm_input_dropout 0",
        train_file=trees,
        eval_file=trees,
        wordvec_pretrain_file=models / "pretrain.pt",
    )


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(0)
    # Stanza scores each epoch's trees with Java CoreNLP. Rising scores in its place keep the last epoch.
    scores = ((epoch, None, None) for epoch in count(1))
    without_java = mock.patch.multiple(
        parser_training, EvaluateParser=mock.MagicMock(), run_dev_set=mock.Mock(side_effect=scores)
    )
    with TemporaryDirectory() as scratch, without_java:
        train(Path(sys.argv[1]).resolve(), Path(scratch))
