export const CORPORA = ["ewt", "ewt-spans", "frames", "frames-3.4"] as const;
export type Corpus = (typeof CORPORA)[number];

export const PARTS = ["train", "dev", "test"] as const;
export type Part = (typeof PARTS)[number];

export interface Pin<Hash> {
  readonly repository: string;
  readonly commit: string;
  readonly credit: string;
  readonly sha256: Hash;
}

export interface Pins {
  /** The hashes are those of the files, unzipped. */
  readonly ewt: Pin<Readonly<Record<Part, string>>>;
  /** The hashes are those of the skeleton files once the treebank's words are filled in. */
  readonly "ewt-spans": Pin<Readonly<Record<Part, string>>>;
  /** The hash is that of the XML files, joined in the byte order of their names. */
  readonly frames: Pin<string>;
  readonly "frames-3.4": Pin<string>;
}

export const PINS: Pins = {
  ewt: {
    repository: "UniversalPropositions/UP-1.0",
    commit: "b955f2aa8295834fcd0256c131de641116a8443a",
    credit: "Universal PropBank 1.0, English Web Treebank (CC BY-SA 4.0, CDLA-Sharing-1.0)",
    sha256: {
      train: "7be88e3ba470f65277582f05fa596805dd095a23477142a75db7f0f5190d5355",
      dev: "70588297850e6ce287d220dc1c24f4511268eb7c9000b9aa93ab9d2a56224c6a",
      test: "f511b4b39cf9525945fbb89660757b401d339d2deee805a36c3b4fc9ea2cd8b7",
    },
  },
  "ewt-spans": {
    repository: "propbank/propbank-release",
    commit: "4abade0b53ce4a181e1d98b3518101c1a44d395a",
    credit: "PropBank's spans for the English Web Treebank (CC BY-SA 4.0)",
    sha256: {
      train: "5d6c53853a39024100c975d02e0daad3c1a2a824f06f56115dd8d66643f7b6a1",
      dev: "7f8498f240953f19dea4de2cdbb3484e5283a83c13c755f8192da7ccf833f7e1",
      test: "aa170db24d554bbd4f6cb45233de15eb2f3b0add67a220a5df0196b25d0dfa6d",
    },
  },
  frames: {
    repository: "propbank/propbank-frames",
    commit: "ccafedadc65bbb73e8b0dfff47ade8bf4ae7db3e",
    credit: "The PropBank 3.1 frame files (CC BY-SA 4.0)",
    sha256: "2a4eaa7144508ed276a9393ad74d9dc9023b2599d87f2ce79478ca545ef084ba",
  },
  "frames-3.4": {
    repository: "propbank/propbank-frames",
    commit: "4087fa9ab5c40907c34ff91a56acc2cab1670145",
    credit: "The PropBank 3.4 frame files (CC BY-SA 4.0)",
    sha256: "a025a4b3d36bd94fe222f4637ef59506321afa92b0690b595955eb75e42f19d1",
  },
};
