import pytest

from scopegate.corpora.datasets.gum import DiscourseLink, read_discourse_sentences
from scopegate.corpora.datasets.semeval import NounPair, read_noun_pairs
from scopegate.pipeline import InputError
from scopegate.pipeline.relations import Relation

PAIRS = "text,label,first_start,first_end,second_start,second_end\nFrost cracks pipes,1,0,5,13,{}\n"
SENTENCES = [["Snow/NOUN", "fell/VERB"], ["We/PRON", "ran/VERB", "as/SCONJ", "it/PRON", "rained/VERB"]]
HEADER = "doc\tunit1_toks\tunit2_toks\tlabel\n"


def test_a_pair_is_read(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS.format(18))
    [pair] = read_noun_pairs(tmp_path / "pairs.csv")
    assert pair == NounPair("Frost cracks pipes", True, (0, 5), (13, 18))


def test_a_pair_beyond_its_text_is_refused(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS.format(19))
    with pytest.raises(InputError, match="offsets do not fit"):
        read_noun_pairs(tmp_path / "pairs.csv")


def discourse(folder, table):
    lines = ["# newdoc id = d"]
    for words in SENTENCES:
        lines += ["{}\t{}\t_\t{}\t_\t_\t_\t_\t_\t_".format(at, *word.split("/")) for at, word in enumerate(words, 1)]
        lines.append("")
    (folder / "d.conllu").write_text("\n".join(lines) + "\n")
    (folder / "d.rels").write_text(table)
    return read_discourse_sentences(folder / "d.rels")


def test_only_causal_links_inside_a_sentence_are_read(tmp_path):
    rows = "d\t1-2\t3-7\tcontingency.cause\nd\t3-4\t5-7\tcontingency.cause\nd\t1\t2\ttemporal.synchronous\n"
    first, second = discourse(tmp_path, HEADER + rows)
    assert (first.links, second.links) == ([], [DiscourseLink(((0, 6),), ((7, 19),))])
    ends = [((10, 19), (0, 6)), ((10, 12), (13, 19))]
    assert [second.links[0].is_found_by(Relation(*one)) for one in ends] == [True, False]
    assert [second.joins_clauses(Relation(*one)) for one in ends] == [True, False]


@pytest.mark.parametrize(
    ("table", "message"),
    [("doc,label\n", "separated by tabs"), (HEADER + "d\t3-4\t5-8\tcontingency.cause\n", "2: d.conllu has no such")],
)
def test_a_faulty_table_of_links_is_refused(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        discourse(tmp_path, table)
