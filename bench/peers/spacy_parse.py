"""What a user would otherwise write rules over: spaCy's small English pipeline, from raw text to lemmas and trees.

    python spacy_parse.py TEXT_FILE PROCESSES

The caller times the whole process. It favours the peer: named entities are left out, and nothing is written.
"""

import sys

import spacy


def main():
    with open(sys.argv[1], encoding="utf8") as file:
        paragraphs = file.read().split("\n\n")
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for _ in nlp.pipe(paragraphs, n_process=int(sys.argv[2]), batch_size=16):
        pass
    print(f"spaCy {spacy.__version__} with en_core_web_sm")


if __name__ == "__main__":
    main()
