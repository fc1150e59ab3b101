"""What a user would otherwise write rules over: spaCy's small English pipeline, from raw text to trees and names.

    python spacy_parse.py JSON_LINES PROCESSES

The caller times the whole process. It favours the peer: nothing is written.
"""

import json
import sys

import spacy


def main():
    with open(sys.argv[1], encoding="utf8") as file:
        paragraphs = [part for line in file for part in json.loads(line)["text"].split("\n") if part]
    nlp = spacy.load("en_core_web_sm")
    for _ in nlp.pipe(paragraphs, n_process=int(sys.argv[2]), batch_size=32):
        pass
    print(f"spaCy {spacy.__version__} with en_core_web_sm")


if __name__ == "__main__":
    main()
